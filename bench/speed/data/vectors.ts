import { readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { unit } from "@agent-memlab/core";
import type { Embedder } from "agent-memlab";
import { localEmbedder } from "agent-memlab/embed";
import { cachedFile } from "./cache.ts";
import { STOCK_SENTENCES } from "./chat.ts";

export const model = localEmbedder();

const file = await cachedFile("sentences.bin", async (path) =>
  writeFileSync(path, serialize(await model.embed(STOCK_SENTENCES, "document"))),
);
const vectors: Float32Array[] = deserialize(readFileSync(file));
const bySentence = new Map(STOCK_SENTENCES.map((sentence, index) => [sentence, vectors[index]!]));

export const DIMENSIONS = vectors[0]!.length;

/** The direction of the sum of the model's vectors for the stock sentences in a turn, or in part of one. */
export function vectorOf(text: string): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (const sentence of text.replace(/^\w+: /, "").split(/(?<=[.?!]) /)) {
    const vector = bySentence.get(sentence) ?? [];
    for (let d = 0; d < vector.length; d++) sum[d]! += vector[d]!;
  }
  return unit(sum);
}

/** Fills a store in seconds where the model would take hours. Questions still go to the model. */
export const thrifty: Embedder = {
  id: model.id,
  embed: async (texts, kind) => (kind === "query" ? model.embed(texts, kind) : texts.map(vectorOf)),
};
