import { dot } from "@agent-memlab/core";
import type { Slot } from "../catalog.ts";
import { TopScores } from "../top-scores.ts";
import type { View } from "../view.ts";
import { BYTE_ERROR, byBytes, bySigns, type SignEstimator } from "./estimates.ts";
import type { VectorPage } from "./page.ts";

/** Up to this many passages, all are measured, so that the search misses nothing. */
const FEW_PASSAGES = 2600;
/** When doubling the shortlist changes no more of the answer than this, what lies beyond would change far less. */
const SETTLED_SHARE = 1 / 40;
/** Estimates are rounded to this many levels between -1 and 1, so that they can be ranked by counting. */
const LEVELS = 4096;

/** A page in one search. Its passages are numbered from `first`, and `base` is the query's product with its mean. */
type Part = { page: VectorPage; first: number; base: number };

/** The passages of each level, as chains that end in -1. */
type Levels = { heads: Int32Array; next: Int32Array };

/** Shared by every search, since a large one would take longer to allocate it than to fill it. */
let links = new Int32Array(0);

/** The hottest loop that is not a kernel. It goes backwards, so that chains start with the earliest. */
function chain({ page, first, base }: Part, signs: SignEstimator, visible: Uint8Array, { heads, next }: Levels): void {
  const { slots, signScales } = page;
  const sums = signs.sumsOf(page);
  const [middle, step, offset] = [(base + 1) * (LEVELS / 2), signs.step * (LEVELS / 2), signs.offset * (LEVELS / 2)];
  for (let i = slots.length - 1; i >= 0; i--) {
    const slot = slots[i]!;
    if (slot >= visible.length || visible[slot] === 0) continue;
    const level = Math.max(0, Math.min(LEVELS - 1, (middle + signScales[i]! * (sums[i]! * step - offset)) | 0));
    next[first + i] = heads[level]!;
    heads[level] = first + i;
  }
}

/** The more passages there are, the more of them the signs rank too high by chance. */
const firstShortlist = (passages: number, limit: number): number =>
  passages <= FEW_PASSAGES ? Infinity : Math.sqrt(passages) + 6 * limit;

/** The passages in order of promise: `size` of them, then each time as many again as so far. */
function* shortlists({ heads, next }: Levels, size: number): Generator<number[]> {
  let shortlist: number[] = [];
  let given = 0;
  for (let level = LEVELS - 1; level >= 0; level--) {
    for (let passage = heads[level]!; passage !== -1; passage = next[passage]!) {
      if (shortlist.push(passage) < Math.max(size, given)) continue;
      yield shortlist;
      given += shortlist.length;
      shortlist = [];
    }
  }
  yield shortlist;
}

function partOf(parts: readonly Part[], passage: number): Part {
  let [low, high] = [0, parts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (parts[middle]!.first <= passage) low = middle;
    else high = middle - 1;
  }
  return parts[low]!;
}

/**
 * The visible rows that may be among the `limit` nearest, to be measured exactly. Signs put the passages in order, and
 * bytes measure the most promising, deeper and deeper until doing so has stopped changing the answer.
 */
export function mayBeNearest(
  pages: readonly VectorPage[],
  query: Float32Array,
  { visible, totals }: Pick<View, "visible" | "totals">,
  limit: number,
): Slot[] {
  let passages = 0;
  const parts = pages.map((page): Part => {
    passages += page.slots.length;
    return { page, first: passages - page.slots.length, base: dot(query, page.mean) };
  });
  if (links.length < passages) links = new Int32Array(Math.ceil(1.25 * passages));
  const levels = { heads: new Int32Array(LEVELS).fill(-1), next: links };
  const signs = bySigns(query);
  for (const part of parts.toReversed()) chain(part, signs, visible, levels);

  const measure = byBytes(query);
  // With room for those that are too close to the last place to tell.
  const top = new TopScores(2 * limit + 16);
  let [leaders, error] = [new Set<Slot>(), 0];
  for (const shortlist of shortlists(levels, firstShortlist(totals.passages, limit))) {
    for (const passage of shortlist) {
      const { page, first, base } = partOf(parts, passage);
      top.offer(page.slots[passage - first]!, base + measure(page, passage - first));
      error = Math.max(error, BYTE_ERROR * page.byteScales[passage - first]!);
    }
    const before = leaders;
    leaders = new Set(
      top
        .best()
        .slice(0, limit)
        .map(([slot]) => slot),
    );
    const newcomers = [...leaders].filter((slot) => !before.has(slot)).length;
    if (before.size === limit && newcomers <= SETTLED_SHARE * limit) break;
  }
  const best = top.best();
  // Two estimates may err in opposite directions, and floats are rounded too.
  const least = (best[limit - 1]?.[1] ?? -Infinity) - 2 * error - 1e-6;
  return best.filter(([, score]) => score >= least).map(([slot]) => slot);
}
