import type { Progress } from "@agent-memlab/core";
import { ALL_ARMS, type Arm } from "./design.ts";
import { readScores, type Scored, writeScores } from "./scores.ts";

/** Scores each trial under the arms that `file` lacks for it, and saves it as soon as it is done. */
export async function resume<T extends { id: string }>(
  file: string,
  trials: readonly T[],
  score: (trial: T, arms: readonly Arm[]) => Promise<Scored>,
  onProgress: Progress,
): Promise<void> {
  const scores = readScores(file);
  if (scores.slice(0, trials.length).some(({ id }, index) => id !== trials[index]!.id)) {
    throw new Error(`${file} holds other questions than these. Give the same data set, or another folder with --out.`);
  }
  const pending = trials
    .map((trial, index) => ({ trial, index, missing: ALL_ARMS.filter((arm) => !scores[index]?.arms[arm]) }))
    .filter(({ missing }) => missing.length > 0);

  let done = trials.length - pending.length;
  onProgress(done, trials.length);
  for (const { trial, index, missing } of pending) {
    const added = await score(trial, missing);
    scores[index] = { ...added, arms: { ...scores[index]?.arms, ...added.arms } };
    writeScores(file, scores);
    onProgress(++done, trials.length);
  }
}
