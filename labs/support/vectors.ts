// The model's arithmetic differs a little between processors, so the labs replay vectors that it made once.
import { readFileSync } from "node:fs";
import type { Embedder } from "agent-memlab";
import { localEmbedder } from "agent-memlab/embed";

export const RECORDING = new URL("../fixtures/vectors.json", import.meta.url);

/** One byte for each dimension, in base64. A cosine ignores a vector's length, so the scale need not be kept. */
export function encode(vector: ArrayLike<number>): string {
  const largest = Math.max(...Array.from(vector, Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((127 * value) / largest)).buffer).toString("base64");
}

export const decode = (encoded: string): number[] => [...new Int8Array(Buffer.from(encoded, "base64"))];

export const recorded = new Map<string, string>(Object.entries(JSON.parse(readFileSync(RECORDING, "utf8"))));

function replay(text: string): number[] {
  const encoded = recorded.get(text);
  if (encoded === undefined) throw new Error(`No vector is recorded for "${text}". Run: npm run lab:vectors`);
  return decode(encoded);
}

/** Under the model's own id, so that ranking uses the classifiers that are shipped for it. */
export const embedder: Embedder = { id: localEmbedder().id, embed: async (texts) => texts.map(replay) };

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

export const cosine = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
  dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
