import type { Found, Postings } from "@agent-memlab/core";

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
  for (const column of columns) for (let i = 0; i < column.length; i++) if (column[i]! > most) most = column[i]!;
  return most;
}

/** The BM25 score of every memory, indexed by ref. Past the array's end, scores are zero. */
export function bm25(terms: readonly PartialPostings[], { size, meanLength }: Found): Float32Array {
  const scores = new Float32Array(highest(terms.map(({ refs }) => refs)) + 1);
  for (const postings of terms) {
    const { refs, counts, lengths, strengths } = postings;
    const weight = rarityOf(postings, size);
    for (let i = 0; i < refs.length; i++) {
      scores[refs[i]!]! +=
        (strengths ? weight * strengths[i]! : weight) * saturate(counts[i]!, lengths[i]! / meanLength);
    }
  }
  return scores;
}

/** BM25 with each whole session as one document, indexed by session. */
export function sessionBm25(terms: readonly PartialPostings[], { sessionCount }: Found): Float32Array {
  const scores = new Float32Array(highest(terms.map(({ sessions }) => sessions)) + 1);
  const totals = new Float32Array(scores.length);
  for (const { sessions, counts, strengths } of terms) {
    const holders: number[] = [];
    for (let i = 0; i < sessions.length; i++) {
      const session = sessions[i]!;
      if (session === 0) continue;
      if (totals[session] === 0) holders.push(session);
      totals[session]! += strengths ? counts[i]! * strengths[i]! : counts[i]!;
    }
    const weight = rarity(holders.length, sessionCount);
    for (const session of holders) {
      scores[session]! += weight * saturate(totals[session]!);
      totals[session] = 0;
    }
  }
  return scores;
}

/** The indexes of the `count` highest scores above zero. Of equal scores, the later wins. */
export function topIndexes(scores: Float32Array, count: number): number[] {
  const best: number[] = [];
  let bar = 0;
  const trim = (): void => {
    best.sort((a, b) => scores[b]! - scores[a]! || b - a).splice(count);
    if (best.length === count) bar = scores[best.at(-1)!]!;
  };
  for (let index = scores.length - 1; index >= 0; index--) {
    if (scores[index]! > bar && best.push(index) === 2 * count) trim();
  }
  trim();
  return best;
}
