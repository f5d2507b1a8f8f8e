import { runsOf, sumOf } from "../lists.ts";
import { type Candidate, type Choice, fitsIn, forLackOfRoom, priceOf, type Strategy } from "./strategy.ts";

/** A run must not open on an answer, so a turn is taken whole. Once its question is pinned, each step stands alone. */
function unitsOf(steps: readonly Candidate[]): Candidate[][] {
  const openedByPin = new Set([-1, ...steps.filter((step) => step.pinned).map((step) => step.index)]);
  const free = steps.filter((step) => !step.pinned);
  return runsOf(free, (step) => (openedByPin.has(step.turn) ? step.index : step.turn));
}

function keepWhileFitting(units: readonly Candidate[][], room: number): Choice {
  let [taken, left] = [0, room];
  while (taken < units.length && fitsIn(left, units[taken]!)) left -= sumOf(units[taken++]!, priceOf);
  return forLackOfRoom(units.slice(taken).flat());
}

/** Keeps the newest unbroken run of turns. */
export const recency = (): Strategy => ({
  choose: ({ steps, room }) => keepWhileFitting(unitsOf(steps).reverse(), room),
});

/** Keeps the oldest unbroken run of turns. */
export const firstFit = (): Strategy => ({ choose: ({ steps, room }) => keepWhileFitting(unitsOf(steps), room) });
