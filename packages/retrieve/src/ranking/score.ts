import type { Question } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { SIGNAL_NAMES, SIGNALS, type Weights } from "./signals.ts";

/** For each candidate, the weighted sum of its signals. */
export function weigh(candidates: readonly Candidate[], question: Question, weights: Weights): number[] {
  const sums = candidates.map(() => 0);
  for (const name of SIGNAL_NAMES) {
    const [signal, weight] = [SIGNALS[name], weights[name]];
    if (!weight) continue;
    for (let i = 0; i < sums.length; i++) sums[i]! += weight * Number(signal(candidates[i]!, question));
  }
  return sums;
}

/** The terms of that sum which are not zero. */
export function itemise(candidate: Candidate, question: Question, weights: Weights): Record<string, number> {
  const parts = SIGNAL_NAMES.map(
    (name) => [name, (weights[name] ?? 0) * Number(SIGNALS[name](candidate, question))] as const,
  );
  return Object.fromEntries(parts.filter(([, part]) => part !== 0));
}
