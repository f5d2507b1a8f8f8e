import { dot } from "@agent-memlab/core";
import { type Question, requestShare } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { type Features, featuresOf, WIDTH } from "./features.ts";
import { logSoftmax } from "./scales.ts";
import { SIGNAL_NAMES, type SignalName } from "./signals.ts";
import { WEIGHTS } from "./weights.ts";

/** What a signal counts for in a question, and in a request. */
export type Weights = Partial<Record<SignalName, [question: number, request: number]>>;

/** A message that may be either gets weights in between. */
export function weightsFor(question: Question, table = question.vector ? WEIGHTS.hybrid : WEIGHTS.keywordOnly): Float32Array {
  const share = requestShare(question);
  return Float32Array.from(SIGNAL_NAMES, (name) => {
    const [asked = 0, requested = 0] = table[name] ?? [];
    return asked + share * (requested - asked);
  });
}

const rowOf = ({ values }: Features, row: number): Float32Array => values.subarray(row * WIDTH, (row + 1) * WIDTH);

/** For each row, the logarithm of the chance that it is the evidence. */
export const score = (features: Features, weights: Float32Array): number[] =>
  logSoftmax(Array.from({ length: features.rows }, (_, row) => dot(rowOf(features, row), weights)));

/** What each signal added to a row's score, leaving out those that added nothing. */
export function itemise(features: Features, row: number, weights: Float32Array): Record<string, number> {
  const parts = Array.from(rowOf(features, row), (value, column) => [SIGNAL_NAMES[column]!, value * weights[column]!] as const);
  return Object.fromEntries(parts.filter(([, part]) => part !== 0));
}

export function logChancesOf(candidates: readonly Candidate[], question: Question): number[] {
  const weights = weightsFor(question);
  return score(featuresOf(candidates, question, weights), weights);
}
