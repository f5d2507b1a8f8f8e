import {
  type Choice,
  fitsIn,
  forLackOfRoom,
  type PricedStep,
  priceOf,
  type Strategy,
  tokensOf,
  unitsOf,
} from "./strategy.ts";

/** A turn's question and last reply, and as many of the steps before that reply as fit. None, if those two do not. */
function abridge(turn: readonly PricedStep[], room: number): PricedStep[] {
  const [question, reply] = [turn[0]!, turn.findLast((step) => step.role === "assistant")];
  if (question.role !== "human" || !reply || !fitsIn(room, [question, reply])) return [];
  const kept = [question, reply];
  let left = room - tokensOf(kept);
  for (const step of turn.slice(1, turn.indexOf(reply)).reverse()) {
    // A step that could never stay does not take the earlier ones along.
    if (priceOf(step) > room) continue;
    left -= priceOf(step);
    if (left < 0) break;
    kept.push(step);
  }
  return kept;
}

/** A turn that is larger than the whole room is abridged, because the next message may be a bare "Yes" to its reply. */
function keepWhileFitting(units: readonly PricedStep[][], room: number): Choice {
  const kept = new Set<PricedStep>();
  let left = room;
  for (const unit of units) {
    const staying = fitsIn(left, unit) ? unit : fitsIn(room, unit) ? [] : abridge(unit, left);
    if (staying.length === 0) break;
    for (const step of staying) kept.add(step);
    left -= tokensOf(staying);
  }
  return forLackOfRoom(units.flat().filter((step) => !kept.has(step)));
}

const keepNewest: Strategy["choose"] = ({ steps, room }) => keepWhileFitting(unitsOf(steps).reverse(), room);

/** Keeps the newest unbroken run of turns. */
export const recency = (): Strategy => ({ choose: keepNewest });

export const isRecency = ({ choose }: Strategy = recency()): boolean => choose === keepNewest;

/** Keeps the oldest unbroken run of turns. */
export const firstFit = (): Strategy => ({ choose: ({ steps, room }) => keepWhileFitting(unitsOf(steps), room) });
