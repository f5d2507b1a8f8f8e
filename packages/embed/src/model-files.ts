import { subtle } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

export const MODEL = "Xenova/all-MiniLM-L6-v2";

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

/** Hashes off the main thread. */
export const isIntact = async (content: Uint8Array, file: ModelFile): Promise<boolean> =>
  Buffer.from(await subtle.digest("SHA-256", content)).toString("hex") === file.sha256;

/** The files that `folder` lacks, or holds in another version or damaged. */
export async function lackingIn(folder: string, files: readonly ModelFile[]): Promise<ModelFile[]> {
  const lacking: ModelFile[] = [];
  for (const file of files) {
    const content = await readFile(join(folder, file.path)).catch(() => undefined);
    if (content === undefined || !(await isIntact(content, file))) lacking.push(file);
  }
  return lacking;
}
