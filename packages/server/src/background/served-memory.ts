import type { Memlab } from "@agent-memlab/pipeline";
import { withoutText } from "../errors.ts";
import { backgroundEmbedding, type Opened } from "./embedding.ts";
import { backgroundLearning } from "./learning.ts";
import { readyMemory } from "./ready-memory.ts";

type BackgroundSettings = { learnAfterMs?: number; log(line: string): void };

/** A memory for many users, whose vectors and facts follow their writes. `resume` takes up what a restart cut short. */
export function servedMemory(
  opened: Opened,
  { learnAfterMs, log }: BackgroundSettings,
  signal: AbortSignal,
): { memory: Memlab; resume(): Promise<void> } {
  const failureOf = (work: string) => (error: unknown) =>
    log(`${work} failed, and will be tried again. ${withoutText(error)}`);
  const embedding = backgroundEmbedding(opened, { signal, describe: withoutText, onFailure: failureOf("Embedding") });
  const learnLater =
    learnAfterMs === undefined
      ? undefined
      : backgroundLearning((options) => memory.learn(options), {
          delayMs: learnAfterMs,
          signal,
          onFailure: failureOf("Learning"),
        });

  const memory = readyMemory(opened, {
    async whyUnavailableFor(user) {
      await embedding.settle(user);
      return embedding.whyUnavailable();
    },
    afterWrite(user) {
      void embedding.catchUp(user);
      learnLater?.(user);
    },
  });
  return { memory, resume: embedding.resume };
}
