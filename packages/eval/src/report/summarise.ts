import { MEMLAB, NEWEST_FIRST, ORACLE } from "../arms/arm.ts";
import { pairedBootstrap } from "../bootstrap.ts";
import type { CheckedConversation, CheckedQuestion } from "../datasets/dataset.ts";
import { mean, quantile } from "../statistics.ts";
import type { Outcome } from "../trial.ts";
import type { ArmScores, Difference, Group, Report } from "./report.ts";

/** One question, with every arm's outcome by name. */
export type QuestionResult = {
  conversation: CheckedConversation;
  question: CheckedQuestion;
  outcomes: Map<string, Outcome>;
};

type Design = {
  /** The budgets' labels. */
  measures: string[];
  /** The arms that the caller brought. */
  added: string[];
  seed: number;
};

export function summarise(
  results: QuestionResult[],
  design: Design,
): Pick<Report, "overall" | "categories" | "questions"> {
  const categoryOf = ({ question }: QuestionResult): string => question.category ?? "no category";
  const names = results.some(({ question }) => question.category) ? [...new Set(results.map(categoryOf))].sort() : [];
  const inCategory = (name: string): QuestionResult[] => results.filter((result) => categoryOf(result) === name);
  return {
    overall: groupOf("overall", results, design),
    categories: names.map((name) => groupOf(name, inCategory(name), design)),
    questions: results.map(({ conversation, question: { text, category, evidence }, outcomes }) => ({
      conversation: conversation.id,
      text,
      category,
      evidence,
      recall: Object.fromEntries([...outcomes].map(([arm, outcome]) => [arm, outcome.recall])),
    })),
  };
}

function groupOf(name: string, results: QuestionResult[], { measures, added, seed }: Design): Group {
  const arms = [...results[0]!.outcomes.keys()];
  const outcomesOf = (arm: string): Outcome[] => results.map((result) => result.outcomes.get(arm)!);
  const scores = (arm: string, measure: number): number[] =>
    outcomesOf(arm).map(({ recall, recallAt10 }) => [...recall, recallAt10][measure]!);

  const differences = pairings(arms, added).flatMap(([arm, against]) =>
    [...measures, "recall@10"].map((measure, index): Difference => {
      return { arm, against, measure, ...pairedBootstrap(scores(arm, index), scores(against, index), { seed }) };
    }),
  );
  return { name, questions: results.length, arms: arms.map((arm) => scoresOf(arm, outcomesOf(arm))), differences };
}

/** Only the pairs that a decision rests on: among all pairs, some would pass the 90% rule by luck. */
function pairings(arms: string[], added: string[]): [arm: string, against: string][] {
  const baselines = arms.filter((arm) => arm !== MEMLAB && arm !== ORACLE && !added.includes(arm));
  const against = (arm: string, others: string[]): [string, string][] => others.map((other) => [arm, other]);
  return [...against(MEMLAB, baselines), ...added.flatMap((arm) => against(arm, [NEWEST_FIRST, MEMLAB]))];
}

function scoresOf(arm: string, outcomes: Outcome[]): ArmScores {
  const perBudget = (field: "recall" | "tokens"): number[] =>
    outcomes[0]![field].map((_, budget) => mean(outcomes.map((outcome) => outcome[field][budget]!)));
  const times = outcomes.flatMap((outcome) => outcome.milliseconds);
  return {
    arm,
    recall: perBudget("recall"),
    tokens: perBudget("tokens"),
    recallAt10: mean(outcomes.map((outcome) => outcome.recallAt10)),
    latency: { median: quantile(times, 0.5), p95: quantile(times, 0.95) },
  };
}
