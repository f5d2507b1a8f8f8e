import { dot } from "@agent-memlab/core";
import { type Question, requestShare } from "../question/question.ts";
import { isAmongPeople, isNamed } from "../question/speakers.ts";
import type { Candidate } from "./candidates.ts";
import { type Features, featuresOf, rowOf } from "./features.ts";
import { logSoftmax } from "./scales.ts";
import { SIGNAL_NAMES, type SignalName } from "./signals.ts";
import { WEIGHTS } from "./weights.ts";

/** What a signal counts for in a question about chats with an assistant, in one about talk between people, and in a request. */
export type Weights = Partial<Record<SignalName, number[]>>;

/** How far a question is about talk between people. Where a store also has chats with an assistant, its best matches tell. */
function peopleShare(candidates: readonly Candidate[], { setting: { speakers } }: Question): number {
  if (isAmongPeople(speakers)) return 1;
  if (speakers.filter(isNamed).length < 2) return 0;
  let [named, all] = [0, Number.MIN_VALUE];
  for (const { memory, closeness, keywordShare } of candidates) {
    const match = Math.exp(closeness + 3 * keywordShare);
    all += match;
    if (isNamed(memory.speaker)) named += match;
  }
  return named / all;
}

/** How far each of those three applies, adding up to 1. A message that may be a request gets weights in between. */
export function mixOf(candidates: readonly Candidate[], question: Question): number[] {
  const [request, people] = [requestShare(question), peopleShare(candidates, question)];
  return [(1 - request) * (1 - people), (1 - request) * people, request];
}

export const blend = (table: Weights, mix: readonly number[]): Float32Array =>
  Float32Array.from(SIGNAL_NAMES, (name) => table[name]?.reduce((sum, weight, n) => sum + weight * mix[n]!, 0) ?? 0);

const { factMeaning = [], meaning = [], keyword } = WEIGHTS.hybrid;
/** The fit has no translations to learn from. Their closeness counts for what shared words would have. */
const HYBRID: Weights = { ...WEIGHTS.hybrid, otherLanguage: keyword };
const faint = (weights: number[]): number[] => weights.map((weight) => weight * 0.5);
/** For a question that the model cannot read. Its vector orders what the words leave level. */
const ROUGH: Weights = { ...WEIGHTS.keywordOnly, factMeaning: faint(factMeaning), meaning: faint(meaning) };

export const weightsFor = (candidates: readonly Candidate[], question: Question): Float32Array =>
  blend(question.vector ? HYBRID : question.roughVector ? ROUGH : WEIGHTS.keywordOnly, mixOf(candidates, question));

/** For each row, the logarithm of the chance that it is the evidence. */
export function score(features: Features, weights: Float32Array): number[] {
  const sums: number[] = [];
  for (let row = 0; row < features.rows; row++) sums.push(dot(rowOf(features, row), weights));
  return logSoftmax(sums);
}

/** What each signal added to a row's score, leaving out those that added nothing. */
export function itemise(features: Features, row: number, weights: Float32Array): Record<string, number> {
  const parts = Array.from(
    rowOf(features, row),
    (value, column) => [SIGNAL_NAMES[column]!, value * weights[column]!] as const,
  );
  return Object.fromEntries(parts.filter(([, part]) => part !== 0));
}

export function logChancesOf(candidates: readonly Candidate[], question: Question): number[] {
  const weights = weightsFor(candidates, question);
  return score(featuresOf(candidates, question, weights), weights);
}
