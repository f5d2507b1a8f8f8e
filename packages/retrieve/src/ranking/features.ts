import type { Question } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { SIGNAL_NAMES, SIGNALS } from "./signals.ts";

/** A row for each candidate, and a column for each signal. Recall scores this matrix, and the weights are fitted to it. */
export type Features = { rows: number; values: Float32Array };

export const WIDTH = SIGNAL_NAMES.length;

export const rowOf = ({ values }: Features, row: number): Float32Array =>
  values.subarray(row * WIDTH, (row + 1) * WIDTH);

/** Given `weights`, a signal that has none is not worked out. */
export function featuresOf(candidates: readonly Candidate[], question: Question, weights?: Float32Array): Features {
  const values = new Float32Array(candidates.length * WIDTH);
  const rows: Record<"all" | "facts" | "turns", number[]> = { all: [], facts: [], turns: [] };
  candidates.forEach(({ isTurn }, row) => {
    rows.all.push(row);
    (isTurn ? rows.turns : rows.facts).push(row);
  });
  SIGNAL_NAMES.forEach((name, column) => {
    const { of, only = "all", when } = SIGNALS[name];
    if (weights?.[column] === 0 || when?.(question) === false) return;
    for (const row of rows[only]) values[row * WIDTH + column] = +of(candidates[row]!, question);
  });
  return { rows: candidates.length, values };
}
