import { tzOffset } from "@date-fns/tz/tzOffset";
import * as z from "zod";

// A "wall time" is what a zone's clocks show, held as the milliseconds at which clocks in UTC show the same.
// Calendar arithmetic on it needs only Date's UTC methods, and each of its days has 24 hours.

export const DAY = 86_400_000;

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const MOST_DAYS_CACHED = 20_000;

// The default is known without asking `Intl`, whose first use in a process is slow.
const canonicalNames = new Map([["utc", "UTC"]]);

function canonicalName(name: string): string | undefined {
  // Some versions of Node take "+02:00" too, which knows nothing of daylight saving.
  if (!/^[a-z][\w+/-]{1,63}$/i.test(name)) return undefined;
  const key = name.toLowerCase();
  try {
    if (!canonicalNames.has(key))
      canonicalNames.set(key, new Intl.DateTimeFormat("en-US", { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return undefined;
  }
  return canonicalNames.get(key);
}

/** Gives one spelling for each zone, so that caches by name stay small. */
export const timeZoneSchema = z
  .string()
  .transform((name) => canonicalName(name) ?? "")
  .refine((name) => name !== "", 'must be the IANA name of a time zone, such as "America/Denver" or "UTC"');

export const isUtc = (timeZone: string | undefined): timeZone is "UTC" | undefined =>
  timeZone === undefined || timeZone === "UTC";

const lookUpOffset = (time: number, timeZone: string): number =>
  Math.round(tzOffset(timeZone, new Date(time)) * 60_000);

const dailyOffsets = new Map<string, number>();

function offsetAsDayBegins(day: number, timeZone: string): number {
  const key = `${timeZone} ${day}`;
  let offset = dailyOffsets.get(key);
  if (offset === undefined) {
    if (dailyOffsets.size >= MOST_DAYS_CACHED) dailyOffsets.clear();
    offset = lookUpOffset(day * DAY, timeZone);
    dailyOffsets.set(key, offset);
  }
  return offset;
}

/** Intl is slow, so it is asked about an exact moment only on a day when the clocks change. */
function offsetAt(time: number, timeZone: string): number {
  const day = Math.floor(time / DAY);
  const offset = offsetAsDayBegins(day, timeZone);
  return offset === offsetAsDayBegins(day + 1, timeZone) ? offset : lookUpOffset(time, timeZone);
}

export const toWallTime = (time: number, timeZone: string | undefined): number =>
  isUtc(timeZone) ? time : time + offsetAt(time, timeZone);

/** As in RFC 5545: a wall time that comes twice means the first, and one that is skipped moves on by the gap. */
export function fromWallTime(wall: number, timeZone: string | undefined): number {
  if (isUtc(timeZone)) return wall;
  const byOldOffset = wall - offsetAt(wall - DAY, timeZone);
  const byNewOffset = wall - offsetAt(wall + DAY, timeZone);
  return [byOldOffset, byNewOffset].find((time) => toWallTime(time, timeZone) === wall) ?? byOldOffset;
}

/** The date on the zone's calendar, such as "2026-03-04". */
export const localDate = (time: number, timeZone: string | undefined): string =>
  new Date(toWallTime(time, timeZone)).toISOString().split("T")[0]!;
