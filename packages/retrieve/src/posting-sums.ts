// Adding up scores in one array for a million refs would miss the processor's cache at every posting. So the refs are
// taken a window at a time, which needs postings in the order of their refs. They mostly come in a few such runs.
import { memoise, type Postings, type Ref } from "@agent-memlab/core";
import type { TopK } from "./top-k.ts";

export type Taker = Pick<TopK, "offer">;

/** Adds the score of each of the postings from `from` up to `to` to `sums[ref - first]`. */
type Add<Term> = (postings: Term, from: number, to: number, sums: Float32Array, first: Ref) => void;

/** Some of a term's postings. Those from `from` up to `to` are in the current window. */
type Run<Term> = { postings: Term; from: number; to: number; end: number };

const WINDOW = 2 ** 14;

/** All zeros between calls. A new one for each search would cost more than the postings do. */
let shared = new Float32Array(WINDOW);

/** The highest ref, and where each rising run of refs ends. A store gives the same long postings again and again. */
const shapeOf = memoise(({ refs }: Postings): { highest: Ref; ends: number[] } => {
  const ends: number[] = [];
  for (let i = 1; i < refs.length; i++) if (refs[i]! < refs[i - 1]!) ends.push(i);
  if (refs.length > 0) ends.push(refs.length);
  return { highest: ends.reduce((most, end) => Math.max(most, refs[end - 1]!), 0), ends };
});

export const highestRef = (terms: readonly Postings[]): Ref =>
  terms.reduce((most, postings) => Math.max(most, shapeOf(postings).highest), 0);

/** Where the first ref that reaches `limit` is, in what is left of a run. */
function placeOf(limit: Ref, { postings: { refs }, to, end }: Run<Postings>): number {
  let [low, high] = [to, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (refs[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function offerAndClear({ postings: { refs }, from, to }: Run<Postings>, first: Ref, taker: Taker): void {
  const sums = shared;
  for (let i = from; i < to; i++) {
    const sum = sums[refs[i]! - first]!;
    sums[refs[i]! - first] = 0;
    if (sum > 0) taker.offer(refs[i]!, sum);
  }
}

/** Offers each memory that has any of the terms, once, with the sum of what `add` gives it for each. */
export function offerSums<Term extends Postings>(terms: readonly Term[], taker: Taker, add: Add<Term>): void {
  const span = highestRef(terms) + 1;
  const runs = terms.flatMap((postings) =>
    shapeOf(postings).ends.map((end, n, ends): Run<Term> => ({ postings, from: 0, to: ends[n - 1] ?? 0, end })),
  );
  // Every window looks at every run, so postings that are few or in no order get a single window.
  const count = terms.reduce((sum, { refs }) => sum + refs.length, 0);
  const width = (runs.length * span) / WINDOW > count ? span : WINDOW;
  if (shared.length < width) shared = new Float32Array(Math.ceil(1.25 * width));

  for (let first = 0; first < span; first += width) {
    for (const run of runs) {
      run.from = run.to;
      run.to = placeOf(first + width, run);
      add(run.postings, run.from, run.to, shared, first);
    }
    for (const run of runs) offerAndClear(run, first, taker);
  }
}
