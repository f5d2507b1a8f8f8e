export type { Corpus, Decompose, Hit, Merge } from "@agent-memlab/core";
export type { Query, Rank, RankOptions, Rerank } from "@agent-memlab/retrieve";
export { bm25Ranker, decompose, interleave, rank, reciprocalRankFusion } from "@agent-memlab/retrieve";
