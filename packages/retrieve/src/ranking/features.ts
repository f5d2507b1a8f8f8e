import type { Question } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { SIGNAL_NAMES, SIGNALS } from "./signals.ts";

/** A row for each candidate, and a column for each signal. Recall scores this matrix, and the weights are fitted to it. */
export type Features = { rows: number; values: Float32Array };

export const WIDTH = SIGNAL_NAMES.length;

/** Given `weights`, a signal that has none is not worked out. */
export function featuresOf(candidates: readonly Candidate[], question: Question, weights?: Float32Array): Features {
  const values = new Float32Array(candidates.length * WIDTH);
  SIGNAL_NAMES.forEach((name, column) => {
    if (weights?.[column] === 0) return;
    const { of } = SIGNALS[name];
    for (let row = 0; row < candidates.length; row++) values[row * WIDTH + column] = Number(of(candidates[row]!, question));
  });
  return { rows: candidates.length, values };
}
