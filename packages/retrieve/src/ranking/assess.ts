import type { Corpus, Hit } from "@agent-memlab/core";
import type { Statement } from "../person/statements.ts";
import { type Query, type Question, readQuestion } from "../question/question.ts";
import type { RankOptions } from "../rank.ts";
import { withAim } from "./aims/aims.ts";
import type { Candidate } from "./candidates.ts";
import { featuresOf } from "./features.ts";
import { depthFor, gather, type Pool } from "./gather.ts";
import { withSuccessors } from "./outdated.ts";
import { bearsOn } from "./relevance.ts";
import { itemise, score, weightsFor } from "./score.ts";

/** A hit before its cost is counted: its score is the logarithm of its chance of being evidence. */
export type Assessed = Hit & {
  question: Question;
  /** Missing where it was brought in only because it outdates another. */
  candidate?: Candidate;
  /** Its statements that outdate another hit's. */
  news?: Statement[];
};

function scored(pool: Pool, { minSimilarity = -1, selective, explain }: RankOptions): Assessed[] {
  const { candidates, aims, matches } = pool;
  const { question } = matches;
  const weights = weightsFor(question);
  const features = featuresOf(candidates, question, weights);
  const hits = score(features, weights).map((score, row): Assessed => {
    const candidate = candidates[row]!;
    const hit = { memory: candidate.memory, query: question.text, score, question, candidate };
    return explain ? { ...hit, signals: itemise(features, row, weights) } : hit;
  });

  const aimedAt = new Set<Assessed>();
  for (const aim of aims) {
    const before = hits.map((hit) => hit.score);
    withAim(before, candidates, aim).forEach((score, row) => {
      const hit = hits[row]!;
      if (score > hit.score) aimedAt.add(hit);
      if (hit.signals) hit.signals[aim.name] = score - hit.score;
      hit.score = score;
    });
  }

  const bears = selective ? bearsOn(pool, hits) : undefined;
  const isFar = ({ matched, cosine = 1 }: Candidate): boolean => matched === 0 && cosine < minSimilarity;
  // Reversed, so that of equal scores the later memory wins.
  return hits.filter((hit) => aimedAt.has(hit) || (!isFar(hit.candidate!) && (bears?.(hit) ?? true))).reverse();
}

/** The steps that need the store's snapshot: read the message, gather candidates, work out their features, and score. */
export async function assess(queries: readonly Query[], corpus: Corpus, options: RankOptions): Promise<Assessed[][]> {
  const questions = queries.map((query) => readQuestion(query, options));
  const pools = await gather(questions, corpus, depthFor(options.budget));
  return withSuccessors(
    pools.map((pool) => scored(pool, options)),
    corpus,
    options,
  );
}
