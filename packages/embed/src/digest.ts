import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { MemlabError, messageOf } from "@agent-memlab/core";
import { tensorFilesOf } from "./model-layout.ts";
import type { Recipe } from "./recipe.ts";

/** In pieces, since weights may be larger than a buffer can be. */
function sha256Of(file: string): string {
  const hash = createHash("sha256");
  const piece = Buffer.allocUnsafe(2 ** 20);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    for (let size = readSync(descriptor, piece); size > 0; size = readSync(descriptor, piece)) {
      hash.update(piece.subarray(0, size));
    }
  } catch (cause) {
    throw new MemlabError("MODEL_UNAVAILABLE", `Cannot read the model's ${file}: ${messageOf(cause)}.`, {
      file,
      cause,
    });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  return hash.digest("hex");
}

/**
 * Stands for the content of a model's files and for how they are used, wherever they lie. Stores keep it, so a change
 * to what goes into it would cut them off from their models.
 */
export function digestOf({ tokenizer, network, prefixes, poolsPrefix, lowerCase }: Recipe): string {
  const files = [tokenizer.file, network.weights, ...tensorFilesOf(network.weights).filter((file) => existsSync(file))];
  const use = [
    tokenizer.window,
    network.outputs,
    network.pooling,
    prefixes.query,
    prefixes.document,
    poolsPrefix,
    lowerCase,
  ];
  const all = JSON.stringify([files.map(sha256Of), use]);
  return createHash("sha256").update(all).digest("hex").slice(0, 16);
}
