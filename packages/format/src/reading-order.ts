import { DAY, toWallTime } from "@agent-memlab/core";
import { type Printable, timeFrom } from "./elements.ts";

// Chat services stamp turns from several clocks, so a reply can seem to come shortly before its question.
const CLOCK_SKEW = 300_000;
const UNDATED = Number.MIN_SAFE_INTEGER;

export const dayOf = (time: number, timeZone: string | undefined): number =>
  time === UNDATED ? UNDATED : Math.floor(toWallTime(time, timeZone) / DAY);

/** Oldest first. Undated memories lead, so that they stand under no date. */
export function inTimeOrder<M extends Printable>(memories: readonly M[], timeZone: string | undefined): M[] {
  const latestInSession = new Map<string, number>();
  const placeOf = (memory: M): number => {
    const time = timeFrom(memory.at, timeZone) ?? UNDATED;
    if (memory.session === undefined || memory.sequence === undefined) return time;
    const previous = latestInSession.get(memory.session) ?? time;
    const skewed =
      previous > time && previous - time < CLOCK_SKEW && dayOf(previous, timeZone) === dayOf(time, timeZone);
    latestInSession.set(memory.session, skewed ? previous : time);
    return skewed ? previous : time;
  };
  // By day first, because clocks that go back just after midnight return to the day before.
  return memories
    .toSorted((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0))
    .map((memory) => {
      const place = placeOf(memory);
      return { memory, place, day: dayOf(place, timeZone) };
    })
    .sort((a, b) => a.day - b.day || a.place - b.place)
    .map(({ memory }) => memory);
}
