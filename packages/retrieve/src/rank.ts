import type { Corpus, Hit, Tokenizer } from "@agent-memlab/core";
import { offer } from "./offer/offer.ts";
import type { Query, Setting } from "./question/question.ts";
import { assess } from "./ranking/assess.ts";

export type RankOptions = Setting & {
  /** A larger budget needs more candidates, and shorter excerpts. */
  budget: number;
  /** For sizing excerpts. `o200k` by default. */
  tokenizer?: Tokenizer;
  /** Leaves out what does not bear on the question, though the budget has room for it. */
  selective?: boolean;
  minSimilarity?: number;
  explain?: boolean;
};

/** One list per query, best first. */
export type Rank = (queries: readonly Query[], corpus: Corpus, options: RankOptions) => Promise<Hit[][]>;

/** A hit's score is the logarithm of its chance of being evidence, per token that it costs. */
export const rank: Rank = async (queries, corpus, options) => offer(await assess(queries, corpus, options), options);
