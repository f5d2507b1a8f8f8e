import { dot } from "@agent-memlab/core";
import type { Slot } from "../catalog.ts";
import { type Scored, TopScores } from "../top-scores.ts";
import type { View } from "../view.ts";
import { BYTE_ERROR, byBytes, bySigns } from "./estimates.ts";
import type { VectorPage } from "./page.ts";
import { type Part, Shortlist } from "./shortlist.ts";

/** Up to this many passages, all are measured, so that the search misses nothing. */
const FEW_PASSAGES = 2600;
/** When doubling the shortlist changes no more of the answer than this, what lies beyond would change far less. */
const SETTLED_SHARE = 1 / 40;

function visiblePlaces({ slots }: VectorPage, visible: Uint8Array): number[] {
  const places: number[] = [];
  for (let place = 0; place < slots.length; place++) if (visible[slots[place]!] === 1) places.push(place);
  return places;
}

/** The places to measure in each part: the most promising, and then each time as many again as so far. */
function* rounds(parts: readonly Part[], query: Float32Array, view: View, limit: number): Generator<number[][]> {
  const { visible, totals } = view;
  if (totals.passages <= FEW_PASSAGES) return yield parts.map(({ page }) => visiblePlaces(page, visible));
  const shortlist = new Shortlist(parts, bySigns(query), visible);
  // The more passages there are, the more of them the signs rank too high by chance.
  yield shortlist.take(Math.ceil(Math.sqrt(totals.passages)) + 6 * limit);
  while (!shortlist.isExhausted) yield shortlist.take(shortlist.size);
}

/**
 * The visible rows that may be among the `limit` nearest, to be measured exactly. Signs put the passages in order, and
 * bytes measure the most promising, deeper and deeper until doing so has stopped changing the answer.
 */
export function mayBeNearest(pages: readonly VectorPage[], query: Float32Array, view: View, limit: number): Slot[] {
  const parts = pages.map((page): Part => ({ page, base: dot(query, page.mean) }));
  const measure = byBytes(query);
  // With room for those that are too close to the last place to tell.
  const top = new TopScores(2 * limit + 16);
  let best: Scored[] = [];
  let error = 0;
  for (const round of rounds(parts, query, view, limit)) {
    round.forEach((places, number) => {
      if (places.length === 0) return;
      const { page, base } = parts[number]!;
      measure(page, base, places).forEach((estimate, n) => {
        top.offer(page.slots[places[n]!]!, estimate);
        error = Math.max(error, BYTE_ERROR * page.byteScales[places[n]!]!);
      });
    });
    const leaders = new Set(best.slice(0, limit).map(({ item }) => item));
    best = top.best();
    const newcomers = best.slice(0, limit).filter(({ item }) => !leaders.has(item)).length;
    if (leaders.size === limit && newcomers <= SETTLED_SHARE * limit) break;
  }
  // Two estimates may err in opposite directions, and floats are rounded too.
  const least = (best[limit - 1]?.score ?? -Infinity) - 2 * error - 1e-6;
  return best.filter(({ score }) => score >= least).map(({ item }) => item);
}
