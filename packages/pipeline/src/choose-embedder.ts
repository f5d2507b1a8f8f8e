import { type Embedder, embedderForStore, type Store } from "@agent-memlab/core";

/** Given no user, `stats` would count everyone's memories. */
const NOBODY = "(nobody)";

/** The id of the embedder that made a store's vectors, if any has. */
export const storedEmbedderId = async (store: Store): Promise<string | undefined> =>
  (await store.stats(NOBODY)).embedder;

/** The caller's embedder, or else the local model that the store remembers, or else the default one. */
export async function chooseEmbedder(store: Store, given: Embedder | false | undefined): Promise<Embedder | undefined> {
  if (given === false) return undefined;
  if (given) return given.idFor ? embedderForStore(given, await storedEmbedderId(store)) : given;
  const { localEmbedder, rememberedEmbedder } = await import("@agent-memlab/embed");
  return rememberedEmbedder(await storedEmbedderId(store)) ?? localEmbedder();
}
