// This calls any lead a win. Make it a paired bootstrap:
//
// 1. Take each question's difference, score minus baseline.
// 2. 2,000 times over, draw as many differences as there are questions, with replacement, and take their mean.
// 3. `support` is the share of those means with the same sign as the real one, or 0 if there is no difference.
// 4. Below a support of 0.9, the verdict is "not conclusive".
//
// For random numbers that are the same on every run: import { randomLcg } from "d3-random", and call randomLcg(1).
import type { Comparison } from "agent-memlab/eval";

type Result = Pick<Comparison, "difference" | "support" | "verdict">;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export default function compare(scores: number[], baseline: number[]): Result {
  const difference = mean(scores) - mean(baseline);
  return { difference, support: 1, verdict: difference > 0 ? "better" : "worse" };
}
