import { type Embedder, embedChecked, embedderForStore, type Store } from "@agent-memlab/core";
import { embedUsers } from "./embed-pending.ts";
import { clearRefusals } from "./refusals.ts";
import type { EmbedOptions } from "./types.ts";

/** Rebuilds postings and, given an embedder, vectors, for every user. An interrupted run carries on where it stopped. */
export async function reindex(options: EmbedOptions & { store: Store; embedder: Embedder | false }): Promise<void> {
  const { store, signal } = options;
  if (!options.embedder) return store.reindex(undefined, async () => {});
  const embedder = await embedderForStore(options.embedder, undefined);
  // An embedder that cannot run must not cost the store its old vectors.
  await embedChecked(embedder, ["ready"], "document", signal);
  clearRefusals(embedder);
  await store.reindex(embedder.id, async () => embedUsers(store, embedder, (await store.stats()).users, options));
}
