// A word model as text, which is used as it stands: unpacking every weight would take longer than a recall.
import { type WordModel, wordFeaturesOf } from "./word-model.ts";

/** `weights` has two digits in base 64 for each label of each feature. */
export type PackedWordModel = { labels: number; features: string; weights: string };

const SEPARATOR = "|";
/** The digits are the 64 characters from "0" on. */
const FIRST_DIGIT = 48;
/** So weights from -10.24 to 10.23 are kept, to the nearest 0.005. */
const STEP = 0.005;
const ZERO = 2048;

function digitsOf(weight: number): string {
  const steps = ZERO + Math.round(weight / STEP);
  if (steps < 0 || steps >= 2 * ZERO) throw new RangeError(`The weight ${weight} needs a larger STEP.`);
  return String.fromCharCode(FIRST_DIGIT + (steps >> 6), FIRST_DIGIT + (steps & 63));
}

const weightAt = (digits: string, at: number): number =>
  STEP * (64 * (digits.charCodeAt(2 * at) - FIRST_DIGIT) + digits.charCodeAt(2 * at + 1) - FIRST_DIGIT - ZERO);

export const packWordModel = ({ columns, weights }: WordModel): PackedWordModel => ({
  labels: weights.length,
  features: [...columns.keys()].join(SEPARATOR),
  weights: [...columns.values()].flatMap((column) => weights.map((own) => digitsOf(own[column]!))).join(""),
});

/** Makes the function that gives a text's logit for each label. */
export function packedLogits({ labels, features, weights }: PackedWordModel): (text: string) => number[] {
  const columns = new Map<string, number>();
  features.split(SEPARATOR).forEach((feature, column) => {
    columns.set(feature, column);
  });
  return (text) => {
    const logits = new Array<number>(labels).fill(0);
    wordFeaturesOf(text).forEach((value, feature) => {
      const column = columns.get(feature);
      if (column === undefined) return;
      for (let label = 0; label < labels; label++) logits[label]! += value * weightAt(weights, column * labels + label);
    });
    return logits;
  };
}
