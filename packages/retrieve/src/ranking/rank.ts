import type { Corpus, Hit } from "@agent-memlab/core";
import { type Query, type Question, readQuestion } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { depthFor, gather } from "./gather.ts";
import { demoteRepeats } from "./repeats.ts";
import { logSoftmax } from "./scales.ts";
import { itemise, weigh } from "./score.ts";
import type { Weights } from "./signals.ts";
import { WEIGHTS } from "./weights.ts";

export type RankOptions = {
  /** What dates in a question are measured from, in milliseconds. */
  now: number;
  /** The IANA name of the zone whose days are meant. UTC by default. */
  timeZone?: string;
  /** A larger budget needs more candidates. */
  budget: number;
  /** Everyone who speaks in the corpus. */
  speakers: readonly string[];
  minSimilarity?: number;
  explain?: boolean;
};

/** One list per query, best first. */
export type Rank = (queries: readonly Query[], corpus: Corpus, options: RankOptions) => Promise<Hit[][]>;

/** A hit's score is the logarithm of its chance of being evidence, per token that it costs. */
function toHits(candidates: readonly Candidate[], question: Question, weights: Weights, options: RankOptions): Hit[] {
  const { minSimilarity = -1, explain } = options;
  const chances = logSoftmax(weigh(candidates, question, weights));
  const hits: Hit[] = [];
  candidates.forEach((candidate, index) => {
    if (candidate.matched === 0 && (candidate.cosine ?? 1) < minSimilarity) return;
    const cost = -Math.log(candidate.traits.tokens);
    const hit: Hit = { memory: candidate.memory, query: question.text, score: chances[index]! + cost };
    if (explain) hit.signals = { ...itemise(candidate, question, weights), cost };
    hits.push(hit);
  });
  // Reversed, so that of equal scores the later memory wins.
  return demoteRepeats(hits.reverse());
}

export const rank: Rank = async (queries, corpus, options) => {
  const weights = queries.some((query) => query.vector) ? WEIGHTS.hybrid : WEIGHTS.keywordOnly;
  const questions = queries.map((query) => readQuestion(query, options.now, options.speakers, options.timeZone));
  const pools = await gather(questions, corpus, depthFor(options.budget), weights);
  return pools.map((candidates, index) => toHits(candidates, questions[index]!, weights, options));
};
