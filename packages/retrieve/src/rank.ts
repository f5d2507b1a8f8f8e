import { analyse, byScore, type Corpus, dot, type Hit } from "@agent-memlab/core";
import { bm25 } from "./bm25.ts";

/** A sub-question. It has no vector when recall is by keyword alone. */
export type Query = { text: string; vector?: Float32Array };

export type RankOptions = {
  /** In milliseconds. */
  now: number;
  /** How many candidates each way of searching brings. */
  depth: number;
  speakers: readonly string[];
  minSimilarity?: number;
  explain?: boolean;
};

/** One list per query, best first. */
export type Rank = (queries: readonly Query[], corpus: Corpus, options: RankOptions) => Promise<Hit[][]>;

export const rank: Rank = (queries, corpus, { depth, explain }) =>
  Promise.all(
    queries.map(async ({ text, vector }) => {
      const terms = [...new Set(analyse(text))];
      const found = await corpus.search({ terms, vectors: vector ? [vector] : [], slices: [], limit: depth });
      const scores = bm25(found.postings, found);
      const matches = [...scores].sort((a, b) => b[1] - a[1]).slice(0, depth);
      const entries = await corpus.around([...new Set([...matches.map(([ref]) => ref), ...found.nearest.flat()])], 0);
      const hits = entries.map(({ ref, memory, vectors }) => {
        const keyword = (scores.get(ref) ?? 0) / (matches[0]?.[1] ?? 1);
        const meaning = vector ? Math.max(0, ...vectors.map((passage) => dot(passage, vector))) : 0;
        return { memory, query: text, score: keyword + meaning, ...(explain && { signals: { keyword, meaning } }) };
      });
      return hits.sort(byScore);
    }),
  );
