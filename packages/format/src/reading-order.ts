import { type Printable, timeIn } from "./elements.ts";

const DAY = 86_400_000;
// Chat services stamp turns from several clocks, so a reply can seem to come shortly before its question.
const CLOCK_SKEW = 300_000;
const UNDATED = Number.MIN_SAFE_INTEGER;

export const dayOf = (time: number): number => Math.floor(time / DAY);

/** Oldest first. Undated memories lead, so that they stand under no date. */
export function inTimeOrder<M extends Printable>(memories: readonly M[]): M[] {
  const latestInSession = new Map<string, number>();
  const placeOf = (memory: M): number => {
    const time = timeIn(memory) ?? UNDATED;
    if (memory.session === undefined || memory.sequence === undefined) return time;
    const previous = latestInSession.get(memory.session) ?? time;
    const skewed = previous > time && previous - time < CLOCK_SKEW && dayOf(previous) === dayOf(time);
    latestInSession.set(memory.session, skewed ? previous : time);
    return skewed ? previous : time;
  };
  return memories
    .toSorted((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0))
    .map((memory) => ({ memory, place: placeOf(memory) }))
    .sort((a, b) => a.place - b.place)
    .map(({ memory }) => memory);
}
