/** Makes the function that gives a value in standard deviations above these. One that is unknown comes out as average. */
export function standardiser(values: readonly (number | undefined)[]): (value: number | undefined) => number {
  const known = values.filter((value) => value !== undefined);
  const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
  const spread = Math.sqrt(known.reduce((sum, value) => sum + (value - mean) ** 2, 0) / known.length);
  return (value) => (value !== undefined && spread >= 1e-6 ? (value - mean) / spread : 0);
}

/** Turns sums of signals into the logarithms of probabilities, which mean the same for every sub-question. */
export function logSoftmax(sums: readonly number[]): number[] {
  const most = sums.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const norm = most + Math.log(sums.reduce((total, sum) => total + Math.exp(sum - most), 0));
  return sums.map((sum) => sum - norm);
}
