import { type Embedder, embedChecked, type Memory, passagesOf, type Store } from "@agent-memlab/core";
import type { EmbedOptions } from "./types.ts";

/** Vectors are saved after each batch, so this is the most that an interruption can cost. */
const MEMORIES_PER_BATCH = 128;
/** Counting what is left is not free, so many batches are fetched at once. */
const MEMORIES_PER_FETCH = 1024;

async function embedBatch(store: Store, embedder: Embedder, user: string, memories: Memory[]): Promise<void> {
  const passages = memories.map(passagesOf);
  const vectors = await embedChecked(embedder, passages.flat(), "document");
  const embedded = memories.map((memory, index) => ({ memory, vectors: vectors.splice(0, passages[index]!.length) }));
  await store.putVectors(user, embedder.id, embedded);
}

/** Embeds each of the user's memories that has no vectors yet, whoever stored it and whenever. */
export async function embedPending(
  store: Store,
  embedder: Embedder,
  user: string,
  options: EmbedOptions = {},
): Promise<void> {
  let done = 0;
  for (;;) {
    const { memories, total: left } = await store.unembedded(user, MEMORIES_PER_FETCH);
    const total = done + left;
    const isLastFetch = memories.length >= left;
    if (done === 0 && total > 0) options.onProgress?.(0, total);
    while (memories.length > 0) {
      options.signal?.throwIfAborted();
      const batch = memories.splice(0, MEMORIES_PER_BATCH);
      await embedBatch(store, embedder, user, batch);
      done += batch.length;
      options.onProgress?.(done, total);
    }
    if (isLastFetch) return;
  }
}

/** Rebuilds postings and, given an embedder, vectors, for every user. An interrupted run carries on where it stopped. */
export async function reindex(options: EmbedOptions & { store: Store; embedder: Embedder | false }): Promise<void> {
  const { store, embedder, onProgress, signal } = options;
  if (!embedder) return store.reindex(undefined, async () => {});
  // An embedder that cannot run must not cost the store its old vectors.
  await embedChecked(embedder, ["ready"], "document");
  await store.reindex(embedder.id, async () => {
    const { users } = await store.stats();
    const total = users.reduce((sum, { unembedded }) => sum + unembedded, 0);
    let before = 0;
    for (const { user, unembedded } of users) {
      await embedPending(store, embedder, user, { signal, onProgress: (done) => onProgress?.(before + done, total) });
      before += unembedded;
    }
  });
}
