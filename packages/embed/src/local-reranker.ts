import { validate } from "@agent-memlab/core";
import * as z from "zod";
import { fetchCopy } from "./hub-cache.ts";
import { lazy } from "./lazy.ts";
import { type Running, runningFields } from "./local-embedder.ts";
import { choiceFields, type ModelChoice } from "./model-choice.ts";
import { folderNamed } from "./named-model.ts";
import { recipeIn } from "./recipe.ts";

export type LocalRerankerOptions = Pick<ModelChoice, "model" | "revision" | "file" | "window"> & Running;

const { model, revision, file, window } = choiceFields;
const optionsSchema = z.strictObject({ model, revision, file, window, ...runningFields });

/** A cross-encoder in ONNX, on this machine, as the `rerank` of `openMemory`. It is loaded on first use. */
export function localReranker(
  options: LocalRerankerOptions,
): (query: string, texts: readonly string[], options?: { signal?: AbortSignal }) => Promise<number[]> {
  const { onDownload, workers, ...choice } = validate(optionsSchema, options, "options");
  const folder = folderNamed(choice);
  const loaded = lazy(async () => {
    const recipe = recipeIn(folder ?? (await fetchCopy(choice, { onDownload })).folder, choice);
    const [{ loadTokenizer }, { openModel }] = await Promise.all([import("./tokenize.ts"), import("./model.ts")]);
    const tokenize = await loadTokenizer(recipe.tokenizer);
    return { tokenize, model: openModel({ ...recipe.network, outputs: ["logits"] }, workers) };
  });

  return async (query, texts, { signal } = {}) => {
    const { tokenize, model } = await loaded.get();
    const logits = await model.run(texts, (text) => tokenize.pair(query, text), signal);
    // A model with two labels has "irrelevant" first.
    return logits.map((row) => (row.length === 1 ? row[0]! : row.at(-1)! - row[0]!));
  };
}
