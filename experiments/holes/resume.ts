import type { Progress } from "@agent-memlab/core";
import { appendScores, readScores, type Scored } from "./scores.ts";

/** Scores the trials that `file` does not hold yet, and adds each to it as soon as it is done. */
export async function resume<T extends { id: string }>(
  file: string,
  trials: readonly T[],
  score: (trial: T) => Promise<Scored>,
  onProgress: Progress,
): Promise<void> {
  const done = readScores(file).slice(0, trials.length);
  if (done.some(({ id }, index) => id !== trials[index]!.id)) {
    throw new Error(`${file} holds other questions than these. Give the same data set, or another folder with --out.`);
  }
  onProgress(done.length, trials.length);
  for (let index = done.length; index < trials.length; index++) {
    appendScores(file, await score(trials[index]!));
    onProgress(index + 1, trials.length);
  }
}
