import { REQUIRED_SUPPORT } from "../bootstrap.ts";
import type { Difference, Group, Report } from "./report.ts";

// The terminal and the page say the same things in the same words.

export const percent = (share: number): string => (100 * share).toFixed(1);
export const whole = (value: number): string => Math.round(value).toLocaleString("en");
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;

const points = (share: number): string => (share * 100 <= -0.05 ? "" : "+") + percent(share).replace("-0.0", "0.0");

export const CAVEAT =
  "Evidence recall is the share of a question's evidence that is in the context. It is not answer accuracy.";

export const RULE = `A difference that fewer than ${100 * REQUIRED_SUPPORT}% of resamples support is not conclusive.`;

export function describeRun({ dataset, embedder }: Report): string {
  const { conversations, memories, meanTokens, questions, unscored } = dataset;
  const size = `${counted(memories, "memory", "memories")} in ${counted(conversations, "conversation")}`;
  return [
    `${counted(questions, "question")} on ${size} of about ${whole(meanTokens)} tokens.`,
    ...(unscored > 0 ? [`Not scored: ${counted(unscored, "question")} with no evidence to find.`] : []),
    `Embedder: ${embedder ?? "none"}.`,
  ].join(" ");
}

/** A heading row, then a row for each arm. */
export function scoreRows({ budgets }: Report, { arms }: Group): string[][] {
  return [
    ["arm", ...budgets.map(({ label }) => `at ${label}`), "recall@10", "tokens used", "median ms", "p95 ms"],
    ...arms.map(({ arm, recall, recallAt10, tokens, latency }) => [
      arm,
      ...recall.map(percent),
      percent(recallAt10),
      tokens.map(whole).join(" / "),
      latency.median.toFixed(1),
      latency.p95.toFixed(1),
    ]),
  ];
}

export const DIFFERENCE_HEADINGS = [
  "pair",
  "measure",
  "points",
  "95% interval",
  "wins",
  "losses",
  "support",
  "verdict",
];

export const differenceRow = (pair: Difference): string[] => [
  `${pair.arm} - ${pair.against}`,
  pair.measure,
  points(pair.difference),
  pair.interval.map(points).join(" to "),
  whole(pair.wins),
  whole(pair.losses),
  // Rounded down, so that 89.9% does not read as having passed.
  `${Math.floor(100 * pair.support + 1e-9)}%`,
  pair.verdict,
];
