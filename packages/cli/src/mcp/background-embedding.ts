import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@agent-memlab/core";
import type { Opened } from "../open.ts";
import { stopProgress } from "../progress.ts";
import { note } from "../terminal.ts";

/** Long enough to load a cached model, and far below any client's timeout. */
const PATIENCE_MS = 3000;
const RETRY_MS = 60_000;

export type BackgroundEmbedding = {
  /** Embeds what has no vector yet. Resolves, and never rejects, when that is done or has taken too long to wait for. */
  catchUp(): Promise<void>;
  /** Why questions cannot be embedded just now, if they cannot. */
  obstacle(): string | undefined;
};

/** Keeps the model off the path of a tool call, so that a slow or failed download costs only search by meaning. */
export function backgroundEmbedding(
  { memory, embedder }: Opened,
  user: string,
  signal: AbortSignal,
): BackgroundEmbedding {
  let obstacle = embedder ? "The embedding model is still loading." : undefined;
  let wanted = false;
  let working = false;
  let retryAt = 0;
  let waiting = Promise.resolve();

  async function work(): Promise<void> {
    working = true;
    try {
      if (embedder && obstacle) {
        // Adding refuses another embedder's vectors at once, which spares a download that could not help.
        const { embedder: stored = embedder.id } = await memory.stats({ user });
        if (stored !== embedder.id) await memory.add([], { user, signal });
        await embedder.embed(["ready"], "query");
        obstacle = undefined;
      }
      while (wanted) {
        wanted = false;
        // Adding nothing embeds whatever this user has without a vector.
        await memory.add([], { user, signal });
      }
    } catch (error) {
      obstacle = messageOf(error);
      retryAt = Date.now() + RETRY_MS;
      stopProgress();
      if (!signal.aborted) note(`Searching by keyword only for now. ${obstacle}`);
    } finally {
      working = false;
    }
  }

  return {
    catchUp() {
      wanted = true;
      if (!working && Date.now() >= retryAt)
        waiting = Promise.race([work(), sleep(PATIENCE_MS, undefined, { ref: false })]);
      return waiting;
    },
    obstacle: () => obstacle,
  };
}
