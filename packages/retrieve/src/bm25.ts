import { type Found, memoise, type Postings, type Ref } from "@agent-memlab/core";
import { BitSet } from "./bit-set.ts";
import { offerSums, type Taker } from "./posting-sums.ts";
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

/** A question's postings, and the statistics of the corpus that they are from. */
export type KeywordSearch = Pick<Found, "size" | "meanLength" | "sessionCount"> & { terms: readonly PartialPostings[] };

export const keywordSearch = (
  terms: readonly PartialPostings[],
  { size, meanLength, sessionCount }: Found,
): KeywordSearch => ({ terms, size, meanLength, sessionCount });

const termScore = ({ counts, lengths, strengths }: PartialPostings, i: number, weight: number, mean: number): number =>
  (strengths ? weight * strengths[i]! : weight) * saturate(counts[i]!, lengths[i]! / mean);

export function offerBm25({ terms, size, meanLength }: KeywordSearch, taker: Taker): void {
  const weights = new Map(terms.map((postings) => [postings, rarityOf(postings, size)]));
  offerSums(terms, taker, (postings, from, to, scores, first) => {
    const [{ refs }, weight] = [postings, weights.get(postings)!];
    for (let i = from; i < to; i++) scores[refs[i]! - first]! += termScore(postings, i, weight, meanLength);
  });
}

export function bestByBm25(search: KeywordSearch, count: number): Ref[] {
  const best = new TopK(count);
  offerBm25(search, best);
  return best.ids();
}

const marked = new BitSet();

/** The BM25 scores of these memories, each given once, in their order. */
export function bm25(wanted: readonly Ref[], { terms, size, meanLength }: KeywordSearch): Float32Array {
  const isWanted = marked.fill(wanted);
  const places = new Map<Ref, number>();
  for (let n = 0; n < wanted.length; n++) places.set(wanted[n]!, n);
  const scores = new Float32Array(wanted.length);
  for (const postings of terms) {
    const { refs } = postings;
    const weight = rarityOf(postings, size);
    for (let i = 0; i < refs.length; i++) {
      if (isWanted.has(refs[i]!)) scores[places.get(refs[i]!)!]! += termScore(postings, i, weight, meanLength);
    }
  }
  return scores;
}

/** How many sessions hold a term. It is remembered, as a store may give the same postings again. */
const sessionsHolding = memoise(({ sessions }: Postings): number => {
  // Zero stands for no session.
  const seen = marked.fill([0]);
  let count = 0;
  for (let i = 0; i < sessions.length; i++) {
    count += Number(!seen.has(sessions[i]!));
    seen.add(sessions[i]!);
  }
  return count;
});

/** BM25 with each whole session as one document, for those of these sessions that hold any of the terms. */
export function sessionBm25(wanted: readonly number[], { terms, sessionCount }: KeywordSearch): Map<number, number> {
  const weights = terms.map((postings) => rarity(sessionsHolding(postings), sessionCount));
  const isWanted = marked.fill(wanted.filter((session) => session !== 0));
  const scores = new Map<number, number>();
  terms.forEach(({ sessions, counts, strengths }, term) => {
    const totals = new Map<number, number>();
    for (let i = 0; i < sessions.length; i++) {
      const session = sessions[i]!;
      if (isWanted.has(session)) totals.set(session, (totals.get(session) ?? 0) + counts[i]! * (strengths?.[i] ?? 1));
    }
    for (const [session, total] of totals) {
      scores.set(session, (scores.get(session) ?? 0) + weights[term]! * saturate(total));
    }
  });
  return scores;
}
