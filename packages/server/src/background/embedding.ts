import { setTimeout as sleep } from "node:timers/promises";
import { type Embedder, MemlabError } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";
import { LRUCache } from "lru-cache";

/** Long enough to load a cached model, and far below any client's timeout. */
const LONGEST_WAIT_MS = 3000;
const RETRY_MS = 60_000;
const MOST_USERS_KNOWN = 100_000;

/** `byKeyword` is the same memory with no embedder. */
export type Opened = { memory: Memlab; byKeyword: Memlab; embedder: Embedder | false };

/** Its promises never reject. */
export type BackgroundEmbedding = {
  /** Embeds what the user has with no vector. Resolves when that is done, or has taken too long to wait for. */
  catchUp(user: string): Promise<void>;
  /** The same, but starts no work for a user who has been caught up before. */
  settle(user: string): Promise<void>;
  /** Catches up with what every user was left with, one at a time. */
  resume(): Promise<void>;
  /** Why questions cannot be embedded just now, if they cannot. */
  whyUnavailable(): string | undefined;
};

/** Every user is told why the model is unavailable, so `describe` decides how much of an error they may see. */
type EmbeddingSettings = { signal: AbortSignal; describe(error: unknown): string; onFailure(error: unknown): void };

type Run = { hasWork: boolean; done: Promise<void>; waited: Promise<void> };

/** Keeps the model off the path of a call, so that a slow or failed download costs only search by meaning. */
export function backgroundEmbedding(
  { memory, embedder }: Opened,
  { signal, describe, onFailure }: EmbeddingSettings,
): BackgroundEmbedding {
  const runs = new Map<string, Run>();
  const caughtUp = new LRUCache<string, true>({ maxSize: MOST_USERS_KNOWN, sizeCalculation: () => 1 });
  let whyUnavailable = embedder ? "The embedding model is still loading." : undefined;
  let loading: Promise<void> | undefined;
  let retryAt = 0;

  async function load(model: Embedder, user: string): Promise<void> {
    // Adding refuses another embedder's vectors at once, which spares a download that could not help.
    const { embedder: stored = model.id } = await memory.stats({ user });
    if (stored !== model.id) await memory.add([], { user, signal });
    await model.embed(["ready"], "query", { signal });
    whyUnavailable = undefined;
  }

  function fail(error: unknown): void {
    const isOfStore = error instanceof MemlabError && error.code.startsWith("STORE_");
    if (Date.now() >= retryAt && !signal.aborted) onFailure(error);
    loading = undefined;
    // A busy store is no reason to search everyone by keyword.
    if (!isOfStore) [whyUnavailable, retryAt] = [describe(error), Date.now() + RETRY_MS];
  }

  async function work(model: Embedder, user: string, run: Pick<Run, "hasWork">): Promise<void> {
    try {
      loading ??= load(model, user);
      await loading;
      while (run.hasWork) {
        run.hasWork = false;
        // Adding nothing embeds whatever this user has without a vector.
        await memory.add([], { user, signal });
      }
      caughtUp.set(user, true);
    } catch (error) {
      fail(error);
    } finally {
      runs.delete(user);
    }
  }

  function start(user: string): Run | undefined {
    caughtUp.delete(user);
    const running = runs.get(user);
    if (running) return Object.assign(running, { hasWork: true });
    if (!embedder || signal.aborted || Date.now() < retryAt) return undefined;
    const state = { hasWork: true };
    const done = work(embedder, user, state);
    const run = Object.assign(state, {
      done,
      waited: Promise.race([done, sleep(LONGEST_WAIT_MS, undefined, { ref: false })]),
    });
    runs.set(user, run);
    return run;
  }

  return {
    catchUp: async (user) => start(user)?.waited,
    settle: async (user) =>
      (runs.get(user) ?? (caughtUp.has(user) && !whyUnavailable ? undefined : start(user)))?.waited,
    async resume() {
      if (!embedder) return;
      const { users = [] } = (await memory.stats().catch(fail)) ?? {};
      // With nobody behind, the model is still loaded before the first question needs it.
      const behind = users.filter(({ unembedded }) => unembedded > 0).map(({ user }) => user);
      for (const user of behind.length > 0 ? behind : ["(nobody)"]) await start(user)?.done;
    },
    whyUnavailable: () => whyUnavailable,
  };
}
