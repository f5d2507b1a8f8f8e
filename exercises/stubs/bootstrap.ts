// This calls any lead a win. Make it a paired bootstrap:
//
// 1. Take each question's difference, score minus baseline. `difference` is their mean. Scores need not be 0 or 1.
// 2. 2,000 times over, draw as many differences as there are questions, with replacement, and take their mean.
// 3. `support` is the share of those means with the same sign as `difference`, unrounded. A mean of 0 has no sign,
//    and if `difference` is 0, so is the support.
// 4. Below a support of 0.9, the verdict is "not conclusive". Otherwise it is "better" or "worse", by the sign.
//
// The same scores must give the same result on every call: import { randomLcg } from "d3-random", and draw from
// randomLcg(1), which returns a function like Math.random. Leave both arrays as they were.
import type { Comparison } from "agent-memlab/eval";

type Result = Pick<Comparison, "difference" | "support" | "verdict">;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export default function compare(scores: number[], baseline: number[]): Result {
  const difference = mean(scores) - mean(baseline);
  return { difference, support: 1, verdict: difference > 0 ? "better" : "worse" };
}
