import type { Found, Postings, Ref } from "@agent-memlab/core";

/** The textbook b is 0.75. In conversation a longer turn usually says more, so length is forgiven. */
export const BM25 = { k1: 1.2, b: 0.3 };

/** How much a term tells when `holders` of `size` documents have it. Never negative. */
export const rarity = (holders: number, size: number): number => Math.log(1 + (size - holders + 0.5) / (holders + 0.5));

/** Each further occurrence of a term adds less, and all add less in a long document. */
export const saturate = (count: number, relativeLength = 1): number =>
  (count * (BM25.k1 + 1)) / (count + BM25.k1 * (1 - BM25.b + BM25.b * relativeLength));

/** The BM25 score of every memory that holds one of the terms. */
export function bm25(
  terms: readonly Postings[],
  { size, meanLength }: Pick<Found, "size" | "meanLength">,
): Map<Ref, number> {
  const scores = new Map<Ref, number>();
  for (const { refs, counts, lengths } of terms) {
    const weight = rarity(refs.length, size);
    for (let i = 0; i < refs.length; i++) {
      scores.set(refs[i]!, (scores.get(refs[i]!) ?? 0) + weight * saturate(counts[i]!, lengths[i]! / meanLength));
    }
  }
  return scores;
}
