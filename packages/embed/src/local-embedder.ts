import { availableParallelism } from "node:os";
import { setImmediate as breathe } from "node:timers/promises";
import type { Embedder } from "@agent-memlab/core";
import type { Model } from "./model.ts";
import { MODEL } from "./model-files.ts";
import { type ModelSource, modelFolder } from "./model-folder.ts";

export type LocalEmbedderOptions = ModelSource;

/** all-MiniLM-L6-v2, quantised, in this process. Nothing is loaded or downloaded until the first text is embedded. */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder {
  let downloads = new AbortController();
  let loading: Promise<Model> | undefined;

  async function load(): Promise<Model> {
    try {
      const folder = await modelFolder(options, downloads.signal);
      const { loadModel } = await import("./model.ts");
      return await loadModel(folder, Math.min(availableParallelism(), 4));
    } catch (error) {
      // The next call tries again: the network may be back by then.
      loading = undefined;
      throw error;
    }
  }

  return {
    id: `${MODEL}:q8`,

    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        loading ??= load();
        const model = await loading;
        // A run blocks the event loop, so the host gets a turn before each.
        await breathe();
        vectors.push(await model(text));
      }
      return vectors;
    },

    async close() {
      downloads.abort();
      downloads = new AbortController();
      loading = undefined;
    },
  };
}
