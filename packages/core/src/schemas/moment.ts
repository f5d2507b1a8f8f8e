import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { fromWallTime, isUtc } from "../time-zone.ts";
import { isPlainObject } from "./basic.ts";

const isoDay = z.iso.date();
const isoTime = z.iso.datetime({ offset: true, local: true });
const YEAR_1973 = 1e11;

function millisecondsOf(moment: unknown): number {
  if (moment instanceof Date) return moment.getTime();
  // A smaller number is far more likely to be in seconds than to mean the early seventies.
  if (typeof moment === "number") return Math.abs(moment) < YEAR_1973 ? Number.NaN : moment;
  if (typeof moment !== "string" || moment.length > LIMITS.name) return Number.NaN;
  const iso = moment
    .trim()
    .toUpperCase()
    .replace(" ", "T")
    .replace(/(?<=T.*[+-]\d\d)(?=\d\d$)/, ":")
    .replace(/(?<=T\d\d:\d\d)(?=[Z+-])/, ":00");
  if (!iso.includes("T")) return isoDay.safeParse(iso).success ? Date.parse(iso) : Number.NaN;
  // Without a zone, Date.parse would use the machine's.
  return isoTime.safeParse(iso).success ? Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(iso) ? iso : `${iso}Z`) : Number.NaN;
}

/** A `Moment`, as milliseconds. */
export const momentSchema = z
  .unknown()
  .meta({ type: ["string", "number"], description: "An ISO 8601 date or time, or milliseconds since 1970." })
  .transform(millisecondsOf)
  .refine(
    (time) => new Date(time).getUTCFullYear() >= 1 && new Date(time).getUTCFullYear() <= 9999,
    "must be a Date, milliseconds (not seconds) since 1970, or an ISO 8601 time such as 2025-03-02 or 2025-03-02T10:00:00Z",
  );

const ENDS_IN_OFFSET = /(?:Z|:[\d.]+[+-]\d\d:?\d\d)$/i;

/** A date, or a time with no offset, as the `Date` that it means in a zone. Anything else is left for `momentSchema`. */
export function momentIn(moment: unknown, timeZone: string | undefined): unknown {
  if (isUtc(timeZone) || typeof moment !== "string") return moment;
  const wall = millisecondsOf(moment);
  return Number.isNaN(wall) || ENDS_IN_OFFSET.test(moment.trim()) ? moment : new Date(fromWallTime(wall, timeZone));
}

export const isoMoment = momentSchema.transform((time) => new Date(time).toISOString());

/** The value with these fields read in a zone. Anything but a plain object is left for validation to refuse. */
export function withMomentsIn(timeZone: string | undefined, value: unknown, fields: readonly string[]): unknown {
  if (isUtc(timeZone) || !isPlainObject(value)) return value;
  const present = fields.filter((field) => value[field] !== undefined);
  return { ...value, ...Object.fromEntries(present.map((field) => [field, momentIn(value[field], timeZone)])) };
}
