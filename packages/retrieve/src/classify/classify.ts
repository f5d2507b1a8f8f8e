import { memoise } from "@agent-memlab/core";
import { packedLogits } from "./packed-words.ts";
import { softmax } from "./regression.ts";
import { type LabelOf, TASKS, type TaskName } from "./tasks.ts";
import { logitsOf, type VectorModel } from "./vector-model.ts";
import { WORD_MODELS } from "./word-models.ts";

export type Chances<Name extends TaskName> = Record<LabelOf<Name>, number>;

/** The words and the vector see much the same evidence, so their sum is too sure. */
const DAMPING = 0.7;
/** Each label is learnt as if all were equally common, and in a real chat these are rare. */
const LOG_PRIORS: Record<string, number> = { instruction: -1, change: -0.5, denial: -2 };

const wordModelOf = memoise(packedLogits);

/** By its words, and by its vector too where there is one. */
export function classify<Name extends TaskName>(
  name: Name,
  { text, vector }: { text: string; vector?: Float32Array },
  model: VectorModel | undefined,
): Chances<Name> {
  const byVector = vector && model && logitsOf(model[name], vector);
  const byWords = wordModelOf(WORD_MODELS[name])(text);
  const labels = Object.keys(TASKS[name]);
  const logits = byVector ? byWords.map((logit, n) => DAMPING * (logit + byVector[n]!)) : byWords;
  const chances = softmax(logits.map((logit, n) => logit + (LOG_PRIORS[labels[n]!] ?? 0)));
  return Object.fromEntries(labels.map((label, n) => [label, chances[n]])) as Chances<Name>;
}

/** A cosine on one scale for every embedder: 0 for texts with nothing in common, and 1 for the same text. */
export const similarity = (cosine: number, model: VectorModel | undefined): number =>
  model ? (cosine - model.unrelated) / (1 - model.unrelated) : cosine;
