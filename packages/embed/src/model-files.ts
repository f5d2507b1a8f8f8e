// The default model.
import { join } from "node:path";
import type { Recipe } from "./recipe.ts";

export const MODEL = "Xenova/all-MiniLM-L6-v2";
/** The commit that the checksums below are of. The hub's `main` may move on. */
export const REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";

export type ModelFile = { path: string; bytes: number; sha256: string };

// The checksums tie the embedder's id to one set of weights, wherever the files come from.
export const TOKENIZER: ModelFile = {
  path: "tokenizer.json",
  bytes: 711_661,
  sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};
export const WEIGHTS: ModelFile = {
  path: "onnx/model_quantized.onnx",
  bytes: 22_972_370,
  sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
};

/**
 * Stored vectors were made with only U+0300 to U+036F stripped as accents. The model's own normaliser strips every
 * combining mark, which would change the vectors of Hindi, Japanese and emoji under the same id.
 */
const NORMALIZER = {
  type: "Sequence",
  normalizers: [
    { type: "BertNormalizer", clean_text: true, handle_chinese_chars: true, lowercase: true, strip_accents: false },
    { type: "NFD" },
    { type: "Replace", pattern: { Regex: "[\u0300-\u036f]" }, content: "" },
  ],
};

export const defaultRecipe = (folder: string): Recipe => ({
  // The window that sentence-transformers gives this model, which was trained on shorter texts still.
  tokenizer: { file: join(folder, TOKENIZER.path), window: 256, normalizer: NORMALIZER },
  network: { weights: join(folder, WEIGHTS.path), outputs: ["last_hidden_state"], pooling: "mean" },
  prefixes: { query: "", document: "" },
  poolsPrefix: true,
  lowerCase: false,
});
