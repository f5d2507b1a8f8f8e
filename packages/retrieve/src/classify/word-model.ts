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

/** Words, pairs of words, and cues. */
function featuresOf(text: string): Map<string, number> {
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
  for (const [name, cue] of Object.entries(CUES)) features.set(`#${name} ${cue.test(folded)}`, CUE_VALUE);
  return features;
}

/** Gives a logit for each of the task's labels. */
export type WordModel = (text: string) => number[];

export function fitWordModel(task: Task): WordModel {
  const columnOf = new Map<string, number>();
  const features = Object.values(task).map((examples) => examples.map(({ text }) => featuresOf(text)));
  for (const feature of features.flat().flatMap((own) => [...own.keys()])) {
    if (!columnOf.has(feature)) columnOf.set(feature, columnOf.size);
  }
  function rowOf(own: Map<string, number>): Sparse {
    const columns: number[] = [];
    const values: number[] = [];
    own.forEach((value, feature) => {
      const column = columnOf.get(feature);
      if (column === undefined) return;
      columns.push(column);
      values.push(value);
    });
    return { columns, values };
  }
  const weights = fitRegression(
    features.map((sets) => sets.map(rowOf)),
    columnOf.size,
  );
  return (text) => {
    const row = rowOf(featuresOf(text));
    return weights.map((own) => weighted(row, own));
  };
}
