import { type Candidate, type Choice, fitsIn, forLackOfRoom, type Strategy, tokensOf, unitsOf } from "./strategy.ts";

function keepWhileFitting(units: readonly Candidate[][], room: number): Choice {
  let [taken, left] = [0, room];
  while (taken < units.length && fitsIn(left, units[taken]!)) left -= tokensOf(units[taken++]!);
  return forLackOfRoom(units.slice(taken).flat());
}

/** Keeps the newest unbroken run of turns. */
export const recency = (): Strategy => ({
  choose: ({ steps, room }) => keepWhileFitting(unitsOf(steps).reverse(), room),
});

/** Keeps the oldest unbroken run of turns. */
export const firstFit = (): Strategy => ({ choose: ({ steps, room }) => keepWhileFitting(unitsOf(steps), room) });
