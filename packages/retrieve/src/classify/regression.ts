/** The features that are not zero, as parallel lists. */
export type Sparse = { columns: ArrayLike<number>; values: ArrayLike<number> };

export function softmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - most));
  const total = odds.reduce((sum, odd) => sum + odd, 0);
  return odds.map((odd) => odd / total);
}

export function weighted({ columns, values }: Sparse, weights: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < columns.length; i++) sum += values[i]! * weights[columns[i]!]!;
  return sum;
}

function learnFrom(row: Sparse, label: number, rate: number, weights: readonly Float32Array[]): void {
  const { columns, values } = row;
  softmax(weights.map((own) => weighted(row, own))).forEach((chance, other) => {
    const own = weights[other]!;
    const step = rate * (Number(other === label) - chance);
    for (let i = 0; i < columns.length; i++) own[columns[i]!]! += step * values[i]!;
  });
}

const PASSES = 12;
const RATE = 1;
/** What is left of each weight after a pass. Decay keeps a few hundred examples from being learnt by heart. */
const DECAY = 0.9;

/**
 * Multinomial logistic regression by stochastic gradient descent. `examples` has a list of rows for each class, each
 * row of about unit length. The classes take turns, so a small one counts as much as a large one, and no run differs.
 */
export function fitRegression(examples: readonly (readonly Sparse[])[], width: number): Float32Array[] {
  const weights = examples.map(() => new Float32Array(width));
  const rounds = Math.max(...examples.map((rows) => rows.length));
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = RATE * (1 - pass / PASSES);
    const decay = DECAY ** rate;
    for (const own of weights) for (let column = 0; column < width; column++) own[column]! *= decay;
    for (let round = 0; round < rounds; round++) {
      // A stride, because examples that are alike are written side by side.
      const turn = (pass * rounds + round) * 7919;
      examples.forEach((rows, label) => {
        learnFrom(rows[turn % rows.length]!, label, rate, weights);
      });
    }
  }
  return weights;
}
