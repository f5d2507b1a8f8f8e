import { type Features, WIDTH } from "../../packages/retrieve/src/ranking/features.ts";
import { score } from "../../packages/retrieve/src/ranking/score.ts";

/** One question: its candidates' features, and which rows are evidence. */
export type Example = { features: Features; requestShare: number; evidence: number[]; importance: number };

/** Parameter `n` is signal `n`'s weight in a question, and `WIDTH + n` is what a request adds to that. */
export type Parameters = readonly number[];

/** Keeps the weight of a signal that seldom fires from growing without bound. */
const RIDGE = Number(process.env.RIDGE ?? 0.001);
/** Candidates less likely than this hardly bend the loss, and skipping them makes the Hessian cheap. */
const NEGLIGIBLE = 1e-3;

export function logChances({ features, requestShare }: Example, parameters: Parameters): number[] {
  return score(
    features,
    Float32Array.from({ length: WIDTH }, (_, column) => parameters[column]! + requestShare * parameters[WIDTH + column]!),
  );
}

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

function newtonStep(examples: readonly Example[], parameters: Parameters, free: readonly number[]): number[] {
  const gradient = free.map((parameter) => RIDGE * parameters[parameter]!);
  const hessian = free.map((_, i) => Float64Array.from(free, (_, j) => (i === j ? RIDGE : 0)));
  function addSquare(values: Float64Array, scale: number): void {
    values.forEach((value, i) => {
      const row = hessian[i]!;
      if (value !== 0) for (let j = 0; j < values.length; j++) row[j]! += scale * value * values[j]!;
    });
  }
  for (const example of examples) {
    const { features, requestShare, evidence, importance } = example;
    const slopesOf = (row: number): Float64Array => {
      const slopes = new Float64Array(free.length);
      free.forEach((parameter, i) => {
        slopes[i] = features.values[row * WIDTH + (parameter % WIDTH)]! * (parameter < WIDTH ? 1 : requestShare);
      });
      return slopes;
    };
    const expected = new Float64Array(free.length);
    logChances(example, parameters).forEach((logChance, row) => {
      const [chance, slopes] = [Math.exp(logChance), slopesOf(row)];
      const surprise = chance - (evidence.includes(row) ? 1 / evidence.length : 0);
      for (let i = 0; i < free.length; i++) {
        gradient[i]! += importance * surprise * slopes[i]!;
        if (chance > NEGLIGIBLE) expected[i]! += chance * slopes[i]!;
      }
      if (chance > NEGLIGIBLE) addSquare(slopes, importance * chance);
    });
    addSquare(expected, -importance);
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
