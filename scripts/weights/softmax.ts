import { logSoftmax } from "../../packages/retrieve/src/ranking/scales.ts";

/** One question: a row of signal values per candidate, and which rows are evidence. */
export type Example = { rows: Float32Array[]; evidence: number[]; importance: number };

/** Keeps the weight of a signal that seldom fires from growing without bound. */
const RIDGE = 0.002;
/** Candidates less likely than this hardly bend the loss, and skipping them makes the Hessian cheap. */
const NEGLIGIBLE = 1e-4;

export function logChances({ rows }: Example, weights: readonly number[]): number[] {
  const sums = rows.map((row) => {
    let sum = 0;
    for (let i = 0; i < row.length; i++) sum += row[i]! * weights[i]!;
    return sum;
  });
  return logSoftmax(sums);
}

/** How surprised the weights are by the evidence, in nats. */
export function lossOf(example: Example, weights: readonly number[]): number {
  const chances = logChances(example, weights);
  return -example.evidence.reduce((sum, row) => sum + chances[row]!, 0) / example.evidence.length;
}

/** Solves `matrix x = vector` for a positive definite matrix, in place. */
function solve(matrix: number[][], vector: number[]): number[] {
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

function newtonStep(examples: readonly Example[], weights: readonly number[], free: readonly number[]): number[] {
  const gradient = free.map((column) => RIDGE * weights[column]!);
  const hessian = free.map((_, i) => free.map((_, j): number => (i === j ? RIDGE : 0)));
  const addSquare = (values: readonly number[], scale: number): void => {
    values.forEach((value, i) => {
      if (value !== 0) for (let j = 0; j < values.length; j++) hessian[i]![j]! += scale * value * values[j]!;
    });
  };
  for (const example of examples) {
    const { rows, evidence, importance } = example;
    const chances = logChances(example, weights).map(Math.exp);
    const expected = free.map((column) => rows.reduce((sum, row, r) => sum + chances[r]! * row[column]!, 0));
    free.forEach((column, i) => {
      const observed = evidence.reduce((sum, r) => sum + rows[r]![column]!, 0) / evidence.length;
      gradient[i]! += importance * (expected[i]! - observed);
    });
    rows.forEach((row, r) => {
      if (chances[r]! > NEGLIGIBLE)
        addSquare(
          free.map((column, i) => row[column]! - expected[i]!),
          importance * chances[r]!,
        );
    });
  }
  return solve(hessian, gradient);
}

/** Minimises the softmax loss by Newton's method. Columns that are not `free` get no weight. */
export function fit(examples: readonly Example[], start: readonly number[], free: readonly number[]): number[] {
  const total = (weights: number[]): number =>
    examples.reduce((sum, example) => sum + example.importance * lossOf(example, weights), 0) +
    (RIDGE / 2) * weights.reduce((sum, weight) => sum + weight ** 2, 0);

  let weights = start.map((weight, column) => (free.includes(column) ? weight : 0));
  for (let loss = total(weights), gain = 1; gain > 1e-3; ) {
    const step = newtonStep(examples, weights, free);
    gain = 0;
    // A full step can overshoot when it starts far from the best weights.
    for (let length = 1; length > 0.01 && gain <= 0; length /= 2) {
      const moved = weights.map((weight, column) => weight - length * (step[free.indexOf(column)] ?? 0));
      gain = loss - total(moved);
      if (gain > 0) [weights, loss] = [moved, loss - gain];
    }
  }
  return weights;
}
