export type { Corpus, Decompose, Entry, Found, Hit, Merge, Search } from "@agent-memlab/core";
export { indexTerms } from "@agent-memlab/core";
export type { Query, Rank, RankOptions, Rerank } from "@agent-memlab/retrieve";
export { bm25Ranker, decompose, interleave, rank, reciprocalRankFusion } from "@agent-memlab/retrieve";
