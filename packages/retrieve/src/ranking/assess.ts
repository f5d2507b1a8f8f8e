import { type Corpus, type Hit, isModel } from "@agent-memlab/core";
import type { Statement } from "../person/statements.ts";
import { type Query, type Question, readQuestion } from "../question/question.ts";
import type { RankOptions } from "../rank.ts";
import { isUnread, withReadableVectors } from "../readable.ts";
import { adjust } from "./adjust.ts";
import { withAim } from "./aims/aims.ts";
import type { Candidate } from "./candidates.ts";
import { featuresOf } from "./features.ts";
import { depthFor, gather, type Pool } from "./gather.ts";
import type { AdjustmentName } from "./glossary.ts";
import { withSuccessors } from "./outdated.ts";
import { bearsOn } from "./relevance.ts";
import { withReplies } from "./replies.ts";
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
  const weights = weightsFor(candidates, question);
  const features = featuresOf(candidates, question, weights);
  const hits = score(features, weights).map((score, row): Assessed => {
    const candidate = candidates[row]!;
    const hit = { memory: candidate.memory, query: question.text, score, question, candidate };
    return explain ? { ...hit, signals: itemise(features, row, weights) } : hit;
  });

  /** Gives the hits that rose. */
  function rescore(name: AdjustmentName, change: (scores: number[]) => number[]): Assessed[] {
    const before = hits.map((hit) => hit.score);
    for (const [row, score] of change(before).entries()) adjust(hits[row]!, name, score - before[row]!);
    return hits.filter((hit, row) => hit.score > before[row]!);
  }
  if (question.setting.speakers.some(isModel)) rescore("reply", (scores) => withReplies(scores, candidates, question));
  const aimedAt = new Set(aims.flatMap((aim) => rescore(aim.name, (scores) => withAim(scores, candidates, aim))));

  const bears = selective ? bearsOn(matches, hits) : undefined;
  const isFar = ({ matched, entry, cosine = isUnread(entry) ? -1 : 1 }: Candidate): boolean =>
    matched === 0 && cosine < minSimilarity;
  // Reversed, so that of equal scores the later memory wins.
  return hits.filter((hit) => aimedAt.has(hit) || (!isFar(hit.candidate!) && (bears?.(hit) ?? true))).reverse();
}

/** The steps that need the store's snapshot: read the message, gather candidates, work out their features, and score. */
export async function assess(queries: readonly Query[], stored: Corpus, options: RankOptions): Promise<Assessed[][]> {
  const corpus = withReadableVectors(stored, options.vectorModel);
  const questions = await Promise.all(queries.map((query) => readQuestion(query, options)));
  const pools = await gather(questions, corpus, depthFor(options.budget));
  return withSuccessors(
    pools.map((pool) => scored(pool, options)),
    corpus,
    options,
  );
}
