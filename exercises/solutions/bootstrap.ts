import type { Comparison } from "agent-memlab/eval";
import { randomLcg } from "d3-random";

type Result = Pick<Comparison, "difference" | "support" | "verdict">;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export default function compare(scores: number[], baseline: number[]): Result {
  const differences = scores.map((score, question) => score - baseline[question]!);
  const difference = mean(differences);

  const random = randomLcg(1);
  const draw = (): number => differences[Math.floor(random() * differences.length)]!;
  const resampled = Array.from({ length: 2000 }, () => mean(differences.map(draw)));

  const support = mean(resampled.map((other) => Number(other * difference > 0)));
  return { difference, support, verdict: support < 0.9 ? "not conclusive" : difference > 0 ? "better" : "worse" };
}
