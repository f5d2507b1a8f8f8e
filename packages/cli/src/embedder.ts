import type { Embedder } from "@agent-memlab/core";
import { progressBar } from "./progress.ts";
import type { Setup } from "./setup.ts";

/**
 * The first of: none under --keyword-only, --model, the configuration file's, the local model that made the vectors
 * under `stored`, and the default model. With `isOffline`, a model that is not here is passed over. The caller closes it.
 */
export async function embedderFor(setup: Setup, stored?: string): Promise<Embedder | false> {
  const { keywordOnly, model, modelFolder, options, isOffline } = setup;
  if (keywordOnly) return false;
  if (!model && options.embedder !== undefined) return options.embedder;

  const { isOnThisMachine, localEmbedder, modelIn, rememberedEmbedder, withoutDownload } = await import(
    "@agent-memlab/embed"
  );
  if (isOffline && !(model && isOnThisMachine(model))) {
    const source = withoutDownload({ folder: modelFolder });
    return rememberedEmbedder(stored) ?? (source && !model ? localEmbedder(source) : false);
  }
  const bar = progressBar("Downloading the embedding model (kB)");
  const kB = (bytes: number): number => Math.floor(bytes / 1000);
  const onDownload = (done: number, total: number): void => bar(kB(done), kB(total));
  if (!model) return rememberedEmbedder(stored) ?? localEmbedder({ folder: modelFolder, onDownload });

  // No flag gives a prefix or a pooling, so the store's own go with its model to a new folder or machine.
  const { digest: _digest, revision: _revision, ...stated } = modelIn(stored) ?? {};
  return localEmbedder({ ...stated, model, onDownload });
}
