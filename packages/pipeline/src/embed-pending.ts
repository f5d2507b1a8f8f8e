import { setImmediate } from "node:timers/promises";
import {
  type Embedded,
  type Embedder,
  inEmbedderCalls,
  MemlabError,
  type Memory,
  NOTHING_CHANGED,
  type Store,
  textsToEmbed,
} from "@agent-memlab/core";
import { embedEach } from "./embed-each.ts";
import { countRefusal, keepsRefusing, type Refusal, warnOfRefusals } from "./refusals.ts";
import type { EmbedOptions } from "./types.ts";

/** Counting what is left is not free, so many batches are fetched at once. */
const MEMORIES_PER_FETCH = 1024;

const TEXT_IS_STORED =
  "The text is stored and can be found by keyword, but some of it has no vectors yet. The next add carries on.";

async function embedBatch(
  embedder: Embedder,
  memories: readonly Memory[],
  signal: AbortSignal | undefined,
): Promise<{ embedded: Embedded[]; refusals: Refusal[] }> {
  const passages = memories.map(textsToEmbed);
  const outcomes = await embedEach(embedder, passages.flat(), signal);
  const embedded: Embedded[] = [];
  const refusals: Refusal[] = [];
  for (const [index, memory] of memories.entries()) {
    const own = outcomes.splice(0, passages[index]!.length);
    const error = own.find((outcome) => outcome instanceof MemlabError);
    const dimensions = own.find((outcome) => outcome instanceof Float32Array)?.length;
    if (error) refusals.push({ memory, error });
    if (error && dimensions === undefined) countRefusal(embedder, memory);
    else {
      // Zeros are near nothing, and keep the other passages in their places.
      const vectors = own.map((outcome) => (outcome instanceof MemlabError ? new Float32Array(dimensions!) : outcome));
      embedded.push({ memory, vectors });
    }
  }
  return { embedded, refusals };
}

/** A store speaks of the transaction that failed, and the caller's text went in with an earlier one. */
function afterStoring(error: unknown): unknown {
  if (!(error instanceof MemlabError && error.code.startsWith("STORE_"))) return error;
  const message = `${error.message.replace(` ${NOTHING_CHANGED}`, "")} ${TEXT_IS_STORED}`;
  return new MemlabError(error.code, message, { ...error, cause: error.cause });
}

/**
 * Embeds each of the user's memories that has no vectors yet, whoever stored it and whenever. Vectors are saved after
 * each batch, which is about one call to the embedder, so that is the most that an interruption can cost.
 */
export async function embedPending(
  store: Store,
  embedder: Embedder,
  user: string,
  { onProgress, signal }: EmbedOptions = {},
): Promise<void> {
  // A memory that gets no vectors stays at the head of the store's queue, so each fetch has to reach past it.
  const passedOver = new Set<string>();
  const refusals: Refusal[] = [];
  let done = 0;
  try {
    for (let isLastFetch = false; !isLastFetch; ) {
      const queue = await store.unembedded(user, passedOver.size + MEMORIES_PER_FETCH);
      const unseen = queue.memories.filter(({ id }) => !passedOver.has(id));
      isLastFetch = unseen.length === 0 || queue.memories.length >= queue.total;
      for (const memory of unseen) if (keepsRefusing(embedder, memory)) passedOver.add(memory.id);
      const waiting = unseen.filter(({ id }) => !passedOver.has(id));
      const total = done + waiting.length + queue.total - queue.memories.length;
      if (done === 0 && total > 0) onProgress?.(0, total);

      for (const memories of inEmbedderCalls(waiting, textsToEmbed)) {
        const batch = await embedBatch(embedder, memories, signal);
        if (batch.embedded.length > 0) await store.putVectors(user, embedder.id, batch.embedded);
        for (const { memory } of batch.refusals) passedOver.add(memory.id);
        refusals.push(...batch.refusals);
        done += memories.length;
        onProgress?.(done, total);
        // An embedder that answers at once, from a cache for example, would never let the event loop run.
        if (done < total) await setImmediate();
      }
    }
  } catch (error) {
    throw afterStoring(error);
  } finally {
    warnOfRefusals(refusals);
  }
}

/** The same for several users, under one count of progress. */
export async function embedUsers(
  store: Store,
  embedder: Embedder,
  users: readonly { user: string; unembedded: number }[],
  { onProgress, signal }: EmbedOptions,
): Promise<void> {
  const total = users.reduce((sum, { unembedded }) => sum + unembedded, 0);
  let before = 0;
  for (const { user, unembedded } of users) {
    await embedPending(store, embedder, user, { signal, onProgress: (done) => onProgress?.(before + done, total) });
    before += unembedded;
  }
}
