import { type Embedder, functionSchema, MemlabError, type Progress, validate } from "@agent-memlab/core";
import * as z from "zod";
import { type Copy, fetchCopy } from "./hub-cache.ts";
import { lazy } from "./lazy.ts";
import { choiceFields, idOf, type ModelChoice, modelIn } from "./model-choice.ts";
import { defaultRecipe, MODEL } from "./model-files.ts";
import { type ModelSource, modelFolder } from "./model-folder.ts";
import { folderNamed, type ReadModel, readModel } from "./named-model.ts";
import { embedderByRecipe } from "./recipe-embedder.ts";

export type Running = {
  /** Counts bytes, the one time that the model is downloaded. */
  onDownload?: Progress;
  /** How many child processes share a large batch. One per core by default. With 0, the main thread starts none. */
  workers?: number;
};

export type LocalEmbedderOptions = Partial<ModelChoice> & ModelSource & Running;

export const runningFields = {
  onDownload: functionSchema<Progress>().optional(),
  workers: z.int().min(0).max(256).optional(),
};

const optionsSchema = z.strictObject({
  ...choiceFields,
  ...runningFields,
  model: choiceFields.model.optional(),
  folder: z.string().optional(),
});

function namedEmbedder(named: ModelChoice, { onDownload, workers }: Running): Embedder {
  const folder = folderNamed(named);
  const choice = { ...named, model: folder ?? named.model };
  let read: ReadModel | undefined = folder === undefined ? undefined : readModel(choice, { folder });
  let storedRevision: string | undefined;

  const reading = lazy(async (signal) => {
    const copyAt = (revision: string | undefined): Promise<Copy> =>
      fetchCopy({ ...choice, revision }, { onDownload, signal });
    // A mirror may not have the store's commit. The digest then tells whether its newest will do.
    const copy = storedRevision ? copyAt(storedRevision).catch(() => copyAt(undefined)) : copyAt(choice.revision);
    read = readModel(choice, await copy);
    return read;
  });
  const ready = async (): Promise<ReadModel> => read ?? reading.get();
  const { embed, close } = embedderByRecipe(async () => (await ready()).recipe, workers);

  const id = idOf(read?.exact ?? choice);
  return {
    id,
    get languages() {
      return read?.languages ?? choice.languages;
    },
    async idFor(stored) {
      // A copy of this object that was given another id has vectors of its own.
      if (this.id !== id) return this.id;
      const before = modelIn(stored);
      if (before?.model === choice.model && !choice.revision) storedRevision = before.revision;
      const { exact } = await ready();
      return stored !== undefined && (stored === id || before?.digest === exact.digest) ? stored : idOf(exact);
    },
    embed,
    close: async () => void (await Promise.all([reading.take(), close()])),
  };
}

/**
 * A sentence-embedding model in ONNX, on this machine: the quantised all-MiniLM-L6-v2, unless `model` names another.
 * That default is neither downloaded nor loaded until a text is embedded.
 */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder {
  const { model, languages, folder, onDownload, workers, ...settings } = validate(optionsSchema, options, "options");
  const [changed] = Object.entries(settings).find(([, value]) => value !== undefined) ?? [];

  if (!changed && (model === undefined || model === MODEL)) {
    const working = embedderByRecipe(
      async (signal) => defaultRecipe(await modelFolder({ folder, onDownload }, signal)),
      workers,
    );
    return { id: `${MODEL}:q8`, languages: languages ?? ["en"], ...working };
  }
  if (model === undefined) {
    const message = `options.${changed} describes a model of your own. Name that in options.model.`;
    throw new MemlabError("INVALID_INPUT", message, { field: `options.${changed}` });
  }
  if (folder) {
    const message =
      "options.folder is for a copy of the default model. Give any other model's folder as options.model.";
    throw new MemlabError("INVALID_INPUT", message, { field: "options.folder" });
  }
  return namedEmbedder({ model, languages, ...settings }, { onDownload, workers });
}
