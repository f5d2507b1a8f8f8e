import { dot } from "@agent-memlab/core";
import type { Slot } from "../catalog.ts";
import { TopScores } from "../top-scores.ts";
import type { View } from "../view.ts";
import { BYTE_ERROR, byBytes, bySigns } from "./estimates.ts";
import type { VectorPage } from "./page.ts";
import { type Part, partOf, placeOf, shortlist } from "./shortlist.ts";

/** Up to this many passages, all are measured, so that the search misses nothing. */
const FEW_PASSAGES = 2600;
/** When doubling the shortlist changes no more of the answer than this, what lies beyond would change far less. */
const SETTLED_SHARE = 1 / 40;
/** A scan of the signs keeps enough for this many times the shortlist, and is seldom needed again. */
const LOOK_AHEAD = 4;

/** The more passages there are, the more of them the signs rank too high by chance. */
const firstShortlist = (passages: number, limit: number): number =>
  passages <= FEW_PASSAGES ? FEW_PASSAGES + 1 : Math.ceil(Math.sqrt(passages)) + 6 * limit;

/**
 * The visible rows that may be among the `limit` nearest, to be measured exactly. Signs put the passages in order, and
 * bytes measure the most promising, deeper and deeper until doing so has stopped changing the answer.
 */
export function mayBeNearest(pages: readonly VectorPage[], query: Float32Array, view: View, limit: number): Slot[] {
  const parts = pages.map((page): Part => ({ page, base: dot(query, page.mean) }));
  const signs = bySigns(query);
  // With room for those that are too close to the last place to tell.
  const top = new TopScores(2 * limit + 16);
  let [ranked, best, error]: [number[], [Slot, number][], number] = [[], [], 0];

  for (let from = 0, to = firstShortlist(view.totals.passages, limit); ; [from, to] = [to, 2 * to]) {
    if (ranked.length < to) ranked = shortlist(parts, signs, view.visible, LOOK_AHEAD * to);
    const measure = byBytes(query);
    for (const passage of ranked.slice(from, to)) {
      const { page, base } = parts[partOf(passage)]!;
      const place = placeOf(passage);
      top.offer(page.slots[place]!, base + measure(page, place));
      error = Math.max(error, BYTE_ERROR * page.byteScales[place]!);
    }
    const leaders = new Set(best.slice(0, limit).map(([slot]) => slot));
    best = top.best();
    const newcomers = best.slice(0, limit).filter(([slot]) => !leaders.has(slot)).length;
    if (ranked.length < to || (leaders.size === limit && newcomers <= SETTLED_SHARE * limit)) break;
  }
  // Two estimates may err in opposite directions, and floats are rounded too.
  const least = (best[limit - 1]?.[1] ?? -Infinity) - 2 * error - 1e-6;
  return best.filter(([, score]) => score >= least).map(([slot]) => slot);
}
