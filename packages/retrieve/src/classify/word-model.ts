// Vectors mostly say what a text is about. What it does is in small words, such as "did", "should" and "my".
import { fold } from "@agent-memlab/core";
import { CUES } from "./cues.ts";
import { fitRegression, type Sparse, weighted } from "./regression.ts";
import type { Task } from "./tasks.ts";

const WORD = /[\p{L}\p{M}]+|\d+/gu;
/** Someone who pastes a page says what they want at its start or its end. */
const ENDS = 200;
const STEM_LENGTH = 6;

/** A cue counts this much however long the text, where the words share a length of 1. */
const CUE_VALUE = 0.3;
const CUE_FEATURES = Object.entries(CUES).map(([name, cue]) => ({ cue, yes: `#${name} true`, no: `#${name} false` }));

/** Words, pairs of words, and cues. */
export function wordFeaturesOf(text: string): Map<string, number> {
  const folded = fold(text.length > 2 * ENDS ? `${text.slice(0, ENDS)} ${text.slice(-ENDS)}` : text);
  const words = new Set<string>();
  let previous = "^";
  for (const whole of folded.match(WORD) ?? []) {
    const word = whole.slice(0, STEM_LENGTH);
    words.add(word).add(`${previous} ${word}`);
    previous = word;
  }
  const features = new Map<string, number>();
  for (const word of words) features.set(word, 1 / Math.sqrt(words.size));
  for (const { cue, yes, no } of CUE_FEATURES) features.set(cue.test(folded) ? yes : no, CUE_VALUE);
  return features;
}

/** `weights` has a row for each label, and a column for each feature that some example has. */
export type WordModel = { columns: Map<string, number>; weights: Float32Array[] };

function rowOf(features: Map<string, number>, columnOf: WordModel["columns"]): Sparse {
  const columns: number[] = [];
  const values: number[] = [];
  features.forEach((value, feature) => {
    const column = columnOf.get(feature);
    if (column === undefined) return;
    columns.push(column);
    values.push(value);
  });
  return { columns, values };
}

export function logitsOfWords({ columns, weights }: WordModel, text: string): number[] {
  const row = rowOf(wordFeaturesOf(text), columns);
  return weights.map((own) => weighted(row, own));
}

export function fitWordModel(task: Task): WordModel {
  const columns = new Map<string, number>();
  const features = Object.values(task).map((examples) => examples.map(({ text }) => wordFeaturesOf(text)));
  for (const feature of features.flat().flatMap((own) => [...own.keys()])) {
    if (!columns.has(feature)) columns.set(feature, columns.size);
  }
  const rows = features.map((ofLabel) => ofLabel.map((own) => rowOf(own, columns)));
  return { columns, weights: fitRegression(rows, columns.size) };
}
