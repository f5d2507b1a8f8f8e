import { memoise } from "@agent-memlab/core";
import { type Features, rowOf, WIDTH } from "../../packages/retrieve/src/ranking/features.ts";
import { blend, score, type Weights } from "../../packages/retrieve/src/ranking/score.ts";
import { SIGNAL_NAMES } from "../../packages/retrieve/src/ranking/signals.ts";

/** One question: its candidates' features, its mix of the three sets of weights, and which rows are evidence. */
export type Example = { features: Features; mix: number[]; evidence: number[]; importance: number };

/** A block of `WIDTH` weights for each set. The first is common to all, and each later one is what its set adds to that. */
export type Parameters = readonly number[];
export const BLOCKS = 3;

/** Keeps the weight of a signal that seldom fires from growing without bound, and the sets from parting without cause. */
const RIDGE = 0.001;
/** Candidates less likely than this hardly bend the loss, and skipping them makes the Hessian cheap. */
const NEGLIGIBLE = 1e-3;

export const tableOf = memoise(
  (parameters: Parameters): Weights =>
    Object.fromEntries(
      SIGNAL_NAMES.map((name, n) => [
        name,
        [0, parameters[WIDTH + n]!, parameters[2 * WIDTH + n]!].map((more) => parameters[n]! + more),
      ]),
    ),
);

export const logChances = ({ features, mix }: Example, parameters: Parameters): number[] =>
  score(features, blend(tableOf(parameters), mix));

/** How surprised the weights are by the evidence, in nats. */
export function lossOf(example: Example, parameters: Parameters): number {
  const chances = logChances(example, parameters);
  return -example.evidence.reduce((sum, row) => sum + chances[row]!, 0) / example.evidence.length;
}

/** Solves `matrix x = vector` for a positive definite matrix, in place. */
function solve(matrix: Float64Array[], vector: number[]): number[] {
  matrix.forEach((pivot, i) => {
    matrix.forEach((row, j) => {
      if (j === i) return;
      const factor = row[i]! / pivot[i]!;
      for (let k = i; k < row.length; k++) row[k]! -= factor * pivot[k]!;
      vector[j]! -= factor * vector[i]!;
    });
  });
  return vector.map((value, i) => value / matrix[i]![i]!);
}

/** Of one example's loss, by the weights that score it. */
function derivativesOf(example: Example, parameters: Parameters): Record<"slope" | "curvature", Float64Array> {
  const { features, evidence } = example;
  const [slope, expected, curvature] = [new Float64Array(WIDTH), new Float64Array(WIDTH), new Float64Array(WIDTH ** 2)];
  function addSquare(values: ArrayLike<number>, scale: number): void {
    for (let i = 0; i < WIDTH; i++) {
      if (values[i] !== 0) for (let j = 0; j < WIDTH; j++) curvature[i * WIDTH + j]! += scale * values[i]! * values[j]!;
    }
  }
  logChances(example, parameters).forEach((logChance, row) => {
    const [chance, values] = [Math.exp(logChance), rowOf(features, row)];
    const surprise = chance - (evidence.includes(row) ? 1 / evidence.length : 0);
    for (let i = 0; i < WIDTH; i++) slope[i]! += surprise * values[i]!;
    if (chance < NEGLIGIBLE) return;
    for (let i = 0; i < WIDTH; i++) expected[i]! += chance * values[i]!;
    addSquare(values, chance);
  });
  addSquare(expected, -1);
  return { slope, curvature };
}

function newtonStep(examples: readonly Example[], parameters: Parameters, free: readonly number[]): number[] {
  const gradient = free.map((parameter) => RIDGE * parameters[parameter]!);
  const hessian = free.map((_, i) => Float64Array.from(free, (_, j) => (i === j ? RIDGE : 0)));
  const columns = free.map((parameter) => parameter % WIDTH);
  for (const example of examples) {
    const { slope, curvature } = derivativesOf(example, parameters);
    const shares = free.map((parameter) => (parameter < WIDTH ? 1 : example.mix[Math.floor(parameter / WIDTH)]!));
    for (const [i, column] of columns.entries()) {
      const scale = example.importance * shares[i]!;
      if (scale === 0) continue;
      gradient[i]! += scale * slope[column]!;
      for (let j = 0; j < free.length; j++)
        hessian[i]![j]! += scale * shares[j]! * curvature[column * WIDTH + columns[j]!]!;
    }
  }
  return solve(hessian, gradient);
}

/** Minimises the softmax loss by Newton's method. Parameters that are not `free` are zero. */
export function fit(examples: readonly Example[], start: Parameters, free: readonly number[]): Parameters {
  const total = (parameters: Parameters): number =>
    examples.reduce((sum, example) => sum + example.importance * lossOf(example, parameters), 0) +
    (RIDGE / 2) * parameters.reduce((sum, weight) => sum + weight ** 2, 0);

  let parameters = start.map((weight, n) => (free.includes(n) ? weight : 0));
  for (let loss = total(parameters), gain = 1; gain > 1e-3; ) {
    const step = newtonStep(examples, parameters, free);
    gain = 0;
    // A full step can overshoot when it starts far from the best weights.
    for (let length = 1; length > 0.01 && gain <= 0; length /= 2) {
      const moved = parameters.map((weight, n) => weight - length * (step[free.indexOf(n)] ?? 0));
      gain = loss - total(moved);
      if (gain > 0) [parameters, loss] = [moved, loss - gain];
    }
  }
  return parameters;
}
