import { MemlabError, validate } from "@agent-memlab/core";
import { randomLcg } from "d3-random";
import * as z from "zod";
import { mean, quantile } from "./statistics.ts";

export type Verdict = "better" | "worse" | "not conclusive";

export type Comparison = {
  /** The mean of score minus baseline, in the scores' own unit. */
  difference: number;
  /** Questions on which the score is above, below and level with the baseline. */
  wins: number;
  losses: number;
  ties: number;
  /** The middle 95% of the resampled differences. */
  interval: [low: number, high: number];
  /** The share of resamples whose difference has the same sign as the observed one. */
  support: number;
  verdict: Verdict;
};

export type BootstrapOptions = { seed?: number; resamples?: number };

/** A difference that a smaller share of the resamples support is not conclusive. */
export const REQUIRED_SUPPORT = 0.9;

// If one side wins every question, every resample agrees. With three questions, chance does that one time in eight.
const FEWEST_QUESTIONS = 4;

// Thirds and fifths that cancel on paper leave a remainder in floating point, which must not count as a lead.
const signOf = (difference: number): number => (Math.abs(difference) < 1e-12 ? 0 : Math.sign(difference));

const scoresSchema = z.array(z.number()).min(1);
const optionsSchema = z.strictObject({ seed: z.int().min(0).default(1), resamples: z.int().min(1).default(2000) });

/**
 * Compares two systems on the same questions, in the same order. Resampling the per-question differences, and not
 * each side apart, cancels the fact that some questions are hard for everyone.
 */
export function pairedBootstrap(
  scores: readonly number[],
  baseline: readonly number[],
  options: BootstrapOptions = {},
): Comparison {
  const { seed, resamples } = validate(optionsSchema, options, "options");
  const differences = pair(validate(scoresSchema, scores, "scores"), validate(scoresSchema, baseline, "baseline"));
  const random = randomLcg(seed);
  const resampled = Array.from({ length: resamples }, () => meanOfResample(differences, random));

  const difference = mean(differences);
  const direction = signOf(difference);
  const countWithSign = (values: number[], sign: number): number => values.filter((v) => signOf(v) === sign).length;
  const support = direction === 0 ? 0 : countWithSign(resampled, direction) / resamples;
  const conclusive = support >= REQUIRED_SUPPORT && differences.length >= FEWEST_QUESTIONS;
  return {
    difference,
    wins: countWithSign(differences, 1),
    losses: countWithSign(differences, -1),
    ties: countWithSign(differences, 0),
    interval: [quantile(resampled, 0.025), quantile(resampled, 0.975)],
    support,
    verdict: !conclusive ? "not conclusive" : direction > 0 ? "better" : "worse",
  };
}

function pair(scores: number[], baseline: number[]): number[] {
  if (scores.length !== baseline.length) {
    const problem = `There are ${scores.length} scores for ${baseline.length} baseline scores.`;
    throw new MemlabError("INVALID_INPUT", `${problem} Score both on the same questions.`, { field: "scores" });
  }
  return scores.map((score, question) => score - baseline[question]!);
}

function meanOfResample(values: number[], random: () => number): number {
  let sum = 0;
  for (let drawn = 0; drawn < values.length; drawn++) sum += values[Math.floor(random() * values.length)]!;
  return sum / values.length;
}
