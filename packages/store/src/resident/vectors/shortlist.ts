import { memoise } from "@agent-memlab/core";
import type { SignEstimator } from "./estimates.ts";
import type { VectorPage } from "./page.ts";

/** A page in one search. `base` is the query's product with its mean. */
export type Part = { page: VectorPage; base: number };

/** A passage as one number, from the number of its part and its place there. */
const PLACES = 2 ** 20;
export const partOf = (passage: number): number => Math.floor(passage / PLACES);
export const placeOf = (passage: number): number => passage % PLACES;

/** Estimates are rounded to this many levels between -1 and 1, so that they can be ranked by counting. */
const LEVELS = 2048;

const largestScale = memoise(({ signScales }: VectorPage) => signScales.reduce((a, b) => Math.max(a, b)));

/** The `size` visible passages that their signs rank highest, best first. Of equals, the earliest comes first. */
export function shortlist(parts: readonly Part[], signs: SignEstimator, visible: Uint8Array, size: number): number[] {
  const passages: number[] = [];
  const levels: number[] = [];
  const counts = new Int32Array(LEVELS);
  // There are `kept` passages from this level up, which is enough. So nearly all of the rest stop at one comparison.
  let floor = 0;
  let kept = 0;
  const { step, offset } = signs;
  parts.forEach(({ page, base }, part) => {
    const { slots, signScales } = page;
    const sums = signs.sumsOf(page);
    const gap = (2 * floor) / LEVELS - 1 - base;
    const leastSum = gap > 0 ? Math.min(65_536, (gap / largestScale(page) + offset) / step) | 0 : 0;
    for (let place = 0; place < sums.length; place++) {
      if (sums[place]! < leastSum) continue;
      const estimate = base + signScales[place]! * (sums[place]! * step - offset);
      const level = Math.max(0, Math.min(LEVELS - 1, ((estimate + 1) * (LEVELS / 2)) | 0));
      if (level < floor || visible[slots[place]!] !== 1) continue;
      passages.push(part * PLACES + place);
      levels.push(level);
      counts[level]!++;
      kept++;
    }
    while (kept - counts[floor]! >= size) kept -= counts[floor++]!;
  });

  // A counting sort. Each count becomes the place at which its level starts.
  for (let level = LEVELS - 1, start = 0; level >= floor; level--) {
    start += counts[level]!;
    counts[level] = start - counts[level]!;
  }
  const sorted = new Array<number>(kept);
  levels.forEach((level, n) => {
    if (level >= floor) sorted[counts[level]!++] = passages[n]!;
  });
  return sorted.slice(0, size);
}
