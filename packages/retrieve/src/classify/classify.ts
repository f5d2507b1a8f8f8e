import { memoise } from "@agent-memlab/core";
import { softmax } from "./regression.ts";
import { type LabelOf, TASKS, type Task, type TaskName } from "./tasks.ts";
import { logitsOf, type VectorModel } from "./vector-model.ts";
import { fitWordModel } from "./word-model.ts";

export type Chances<Name extends TaskName> = Record<LabelOf<Name>, number>;

/** Alone, the words are surer than their regression says, which is damped to be added to another. */
const WORDS_ALONE = 1.4;

const wordModelOf = memoise((task: Task) => fitWordModel(task));

/** By its words, and by its vector too where there is one. */
export function classify<Name extends TaskName>(
  name: Name,
  { text, vector }: { text: string; vector?: Float32Array },
  model: VectorModel | undefined,
): Chances<Name> {
  const byVector = vector && model && logitsOf(model[name], vector);
  const byWords = wordModelOf(TASKS[name])(text);
  const chances = softmax(byWords.map((logit, label) => (byVector ? logit + byVector[label]! : WORDS_ALONE * logit)));
  return Object.fromEntries(Object.keys(TASKS[name]).map((label, n) => [label, chances[n]])) as Chances<Name>;
}

/** A cosine on one scale for every embedder: 0 for texts with nothing in common, and 1 for the same text. */
export const similarity = (cosine: number, model: VectorModel | undefined): number =>
  model ? (cosine - model.unrelated) / (1 - model.unrelated) : cosine;
