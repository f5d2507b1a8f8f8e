// A ranker of your own: openMemory({ rank: fusionRanker }).
// It fuses the best by words with the best by meaning, by their ranks alone.
import { type Found, type Hit, indexTerms, type Rank, reciprocalRankFusion } from "agent-memlab/retrieve";

const CANDIDATES = 50;

/** For each memory, the sum of the inverse document frequencies of the terms that it holds. */
function wordScores({ postings, size }: Found): Map<number, number> {
  const scores = new Map<number, number>();
  for (const { refs } of postings) {
    for (const ref of Array.from(refs)) scores.set(ref, (scores.get(ref) ?? 0) + Math.log(1 + size / refs.length));
  }
  return scores;
}

export const fusionRanker: Rank = async (queries, corpus) => {
  const lists: Hit[][] = [];
  for (const { text, vector } of queries) {
    const terms = [...new Set(indexTerms(text))];
    const found = await corpus.search({ terms, vectors: vector ? [vector] : [], slices: [], limit: CANDIDATES });
    const scores = wordScores(found);
    const byWords = [...scores.keys()].sort((a, b) => scores.get(b)! - scores.get(a)! || b - a).slice(0, CANDIDATES);
    const byMeaning = found.nearest[0] ?? [];

    // A search gives only refs. One more call fetches the memories.
    const entries = new Map((await corpus.around([...byWords, ...byMeaning], 0)).map((entry) => [entry.ref, entry]));
    const hitsOf = (refs: readonly number[]): Hit[] =>
      refs.map((ref) => ({ memory: entries.get(ref)!.memory, query: text, score: 0 }));
    lists.push(reciprocalRankFusion([hitsOf(byWords), hitsOf(byMeaning)]));
  }
  return lists;
};
