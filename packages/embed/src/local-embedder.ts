import { availableParallelism, totalmem } from "node:os";
import { type Embedder, validate } from "@agent-memlab/core";
import * as z from "zod";
import type { Model } from "./model.ts";
import { MODEL } from "./model-files.ts";
import { type ModelSource, modelFolder } from "./model-folder.ts";

export type LocalEmbedderOptions = ModelSource & {
  /** How many child processes share a large batch. One per core by default. With 0, all runs in this process. */
  workers?: number;
};

const optionsSchema = z.strictObject({
  folder: z.string().optional(),
  onDownload: z.custom((value) => typeof value === "function", "must be a function").optional(),
  workers: z.int().min(0).max(256).optional(),
});

/** A container may see all of its host's cores and have little of its memory. A worker takes about 100 MB. */
function defaultWorkers(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.min(availableParallelism(), Math.floor(memory / 500e6), 8);
}

/** all-MiniLM-L6-v2, quantised, on this machine. Nothing is loaded or downloaded until a text is embedded. */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder {
  validate(optionsSchema, options, "options");
  let current: { model: Promise<Model>; download: AbortController } | undefined;

  function load(): Promise<Model> {
    if (current) return current.model;
    const download = new AbortController();
    const model = modelFolder(options, download.signal).then(async (folder) => {
      const { loadModel } = await import("./model.ts");
      return loadModel(folder, options.workers ?? defaultWorkers());
    });
    current = { model, download };
    model.catch(() => {
      // The next call tries again: the network may be back by then.
      if (current?.model === model) current = undefined;
    });
    return model;
  }

  return {
    id: `${MODEL}:q8`,
    embed: async (texts) => (texts.length === 0 ? [] : (await load()).embed(texts)),
    async close() {
      const closing = current;
      current = undefined;
      closing?.download.abort();
      const model = await closing?.model.catch(() => undefined);
      model?.close();
    },
  };
}
