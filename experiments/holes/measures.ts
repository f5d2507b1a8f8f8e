import { type Comparison, pairedBootstrap } from "agent-memlab/eval";
import type { Arm, Contrast } from "./design.ts";
import type { Score, Scored } from "./scores.ts";

export type Measure = { name: string; digits: number; of(score: Score): number };

export const RECALL: Measure = { name: "evidence recall (%)", digits: 1, of: (score) => 100 * score.recall };
export const F1: Measure = { name: "F1", digits: 2, of: (score) => 100 * score.f1 };
export const LOG_PROBABILITY: Measure = { name: "log-probability", digits: 3, of: (score) => score.logProbability };
export const TOKENS: Measure = { name: "prompt tokens", digits: 0, of: (score) => score.tokens };

/** The two measures of the answer, on which every contrast is judged. */
export const JUDGED = [F1, LOG_PROBABILITY];

/** A run may be stopped while it adds an arm. That arm is not reported until every question has it. */
export const isComplete = (scores: readonly Scored[], arm: Arm): boolean => scores.every(({ arms }) => arm in arms);

export const comparable = (scores: readonly Scored[], contrasts: readonly Contrast[]): Contrast[] =>
  contrasts.filter(({ arm, baseline }) => isComplete(scores, arm) && isComplete(scores, baseline));

export const column = (scores: readonly Scored[], arm: Arm, measure: Measure): number[] =>
  scores.map(({ arms }) => measure.of(arms[arm]!));

export const compare = (scores: readonly Scored[], { arm, baseline }: Contrast, measure: Measure): Comparison =>
  pairedBootstrap(column(scores, arm, measure), column(scores, baseline, measure));
