import type { Memlab } from "@agent-memlab/pipeline";

const RETRY_MS = 60_000;

type LearningSettings = { delayMs: number; signal: AbortSignal; onFailure(error: unknown): void };

/**
 * Gives the function to call after a user's write. `learn` follows after the delay, so that one call to the language
 * model reads many turns. Users take turns, since such a model is slow, or limits its rate.
 */
export function backgroundLearning(
  learn: Memlab["learn"],
  { delayMs, signal, onFailure }: LearningSettings,
): (user: string) => void {
  const waiting = new Set<string>();
  let queue = Promise.resolve();

  async function learnOf(user: string): Promise<void> {
    waiting.delete(user);
    try {
      await learn({ user, signal });
    } catch (error) {
      if (signal.aborted) return;
      onFailure(error);
      schedule(user, RETRY_MS);
    }
  }

  function schedule(user: string, afterMs: number): void {
    if (waiting.has(user)) return;
    waiting.add(user);
    setTimeout(() => {
      queue = queue.then(() => learnOf(user));
    }, afterMs).unref();
  }

  return (user) => schedule(user, delayMs);
}
