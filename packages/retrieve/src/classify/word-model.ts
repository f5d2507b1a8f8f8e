// Vectors mostly say what a text is about. What it does is in small words, such as "did", "should" and "my".
import { fold } from "@agent-memlab/core";
import { fitRegression, type Sparse, weighted } from "./regression.ts";
import type { Task } from "./tasks.ts";

const WORD = /[\p{L}\p{M}]+|\d+/gu;
/** Someone who pastes a page says what they want at its start or its end. */
const ENDS = 200;
const STEM_LENGTH = 6;

function featuresOf(text: string): Set<string> {
  const ends = text.length > 2 * ENDS ? `${text.slice(0, ENDS)} ${text.slice(-ENDS)}` : text;
  const features = new Set<string>();
  let previous = "^";
  for (const whole of fold(ends).match(WORD) ?? []) {
    const word = whole.slice(0, STEM_LENGTH);
    features.add(word).add(`${previous} ${word}`);
    previous = word;
  }
  return features;
}

/** Gives a logit for each of the task's labels. */
export type WordModel = (text: string) => number[];

export function fitWordModel(task: Task): WordModel {
  const columnOf = new Map<string, number>();
  const features = Object.values(task).map((examples) => examples.map(({ text }) => featuresOf(text)));
  for (const feature of features.flat().flatMap((set) => [...set])) {
    if (!columnOf.has(feature)) columnOf.set(feature, columnOf.size);
  }
  function rowOf(own: Set<string>): Sparse {
    const columns: number[] = [];
    for (const feature of own) if (columnOf.has(feature)) columns.push(columnOf.get(feature)!);
    return { columns, values: columns.map(() => 1 / Math.sqrt(own.size)) };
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
