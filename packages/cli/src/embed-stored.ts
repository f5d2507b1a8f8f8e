import type { Memlab } from "@agent-memlab/pipeline";
import { progressBar, stopProgress } from "./progress.ts";
import { note } from "./terminal.ts";

/** Makes the vectors that a user lacks. It comes after the result is printed, because a failure here undoes nothing. */
export async function embedStored(memory: Memlab, user: string): Promise<void> {
  const bar = progressBar("Embedding");
  try {
    await memory.add([], { user, onProgress: (done, total) => total > 1 && bar(done, total) });
  } catch (error) {
    stopProgress();
    note("The text is stored and can be recalled with --keyword-only. memlab reindex makes the missing vectors.");
    throw error;
  }
}
