import type { Found, Postings, Ref } from "@agent-memlab/core";
import { TopK } from "./top-k.ts";

/** The textbook b is 0.75. In conversation a longer turn usually says more, so length is forgiven. */
export const BM25 = { k1: 1.2, b: 0.3 };

/** How much a term tells when `holders` of `size` documents have it. Never negative. */
export const rarity = (holders: number, size: number): number => Math.log(1 + (size - holders + 0.5) / (holders + 0.5));

/** Each further occurrence of a term adds less, and all add less in a long document. */
export const saturate = (count: number, relativeLength = 1): number =>
  (count * (BM25.k1 + 1)) / (count + BM25.k1 * (1 - BM25.b + BM25.b * relativeLength));

/** Where a word is matched by its forms too: how fully each of `refs` holds it, from 0 to 1, and what the word counts for. */
export type PartialPostings = Postings & { strengths?: readonly number[]; weight?: number };

export const holderCount = ({ refs, strengths }: PartialPostings): number =>
  strengths?.length
    ? Math.max(
        1,
        strengths.reduce((sum, strength) => sum + strength, 0),
      )
    : refs.length;

export const rarityOf = (postings: PartialPostings, size: number): number =>
  (postings.weight ?? 1) * rarity(holderCount(postings), size);

export function highest(columns: readonly ArrayLike<number>[]): number {
  let most = 0;
  // From the end, where the highest mostly is.
  for (const column of columns) for (let i = column.length - 1; i >= 0; i--) if (column[i]! > most) most = column[i]!;
  return most;
}

/** A question's postings, and the statistics of the corpus that they are from. */
export type KeywordSearch = Pick<Found, "size" | "meanLength" | "sessionCount"> & { terms: readonly PartialPostings[] };

export const keywordSearch = (
  terms: readonly PartialPostings[],
  { size, meanLength, sessionCount }: Found,
): KeywordSearch => ({ terms, size, meanLength, sessionCount });

/** By ref, and all zeros between calls. A new one for each search would cost a large store more than its postings do. */
let byRef = new Float32Array(0);

function withRoomFor(most: Ref): Float32Array {
  if (most >= byRef.length) byRef = new Float32Array(Math.ceil(1.25 * most) + 1);
  return byRef;
}

const termScore = ({ counts, lengths, strengths }: PartialPostings, i: number, weight: number, mean: number): number =>
  (strengths ? weight * strengths[i]! : weight) * saturate(counts[i]!, lengths[i]! / mean);

type Taker = Pick<TopK, "offer">;

/** Offers each memory that has any of the terms, once, with the sum of what `add` gives it for each. */
export function offerSums<Term extends Postings>(
  terms: readonly Term[],
  taker: Taker,
  add: (postings: Term, sums: Float32Array) => void,
): void {
  const sums = withRoomFor(highest(terms.map(({ refs }) => refs)));
  for (const postings of terms) add(postings, sums);
  // The likeliest to win come first, rare terms and late refs, so that most of the others are turned away at once.
  for (const { refs } of terms.toSorted((a, b) => a.refs.length - b.refs.length)) {
    for (let i = refs.length - 1; i >= 0; i--) {
      const sum = sums[refs[i]!]!;
      sums[refs[i]!] = 0;
      if (sum > 0) taker.offer(refs[i]!, sum);
    }
  }
}

export function offerBm25({ terms, size, meanLength }: KeywordSearch, taker: Taker): void {
  offerSums(terms, taker, (postings, scores) => {
    const { refs } = postings;
    const weight = rarityOf(postings, size);
    for (let i = 0; i < refs.length; i++) scores[refs[i]!]! += termScore(postings, i, weight, meanLength);
  });
}

export function bestByBm25(search: KeywordSearch, count: number): Ref[] {
  const best = new TopK(count);
  offerBm25(search, best);
  return best.ids();
}

/** The BM25 scores of these memories, each given once, in their order. */
export function bm25(wanted: readonly Ref[], { terms, size, meanLength }: KeywordSearch): Float32Array {
  const places = withRoomFor(wanted.reduce((a, b) => Math.max(a, b), 0));
  for (let n = 0; n < wanted.length; n++) places[wanted[n]!] = n + 1;
  const scores = new Float32Array(wanted.length);
  for (const postings of terms) {
    const { refs } = postings;
    const weight = rarityOf(postings, size);
    for (let i = 0; i < refs.length; i++) {
      const place = refs[i]! < places.length ? places[refs[i]!]! : 0;
      if (place > 0) scores[place - 1]! += termScore(postings, i, weight, meanLength);
    }
  }
  for (const ref of wanted) places[ref] = 0;
  return scores;
}

/** BM25 with each whole session as one document, indexed by session. */
export function sessionBm25({ terms, sessionCount }: KeywordSearch): Float32Array {
  const scores = new Float32Array(highest(terms.map(({ sessions }) => sessions)) + 1);
  const totals = new Float32Array(scores.length);
  const holders = new Int32Array(scores.length);
  for (const { sessions, counts, strengths } of terms) {
    let held = 0;
    for (let i = 0; i < sessions.length; i++) {
      const session = sessions[i]!;
      if (session === 0) continue;
      holders[held] = session;
      held += Number(totals[session] === 0);
      totals[session]! += strengths ? counts[i]! * strengths[i]! : counts[i]!;
    }
    const weight = rarity(held, sessionCount);
    for (let n = 0; n < held; n++) {
      const session = holders[n]!;
      scores[session]! += weight * saturate(totals[session]!);
      totals[session] = 0;
    }
  }
  return scores;
}
