export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The smallest value that at least `share` of the values do not exceed. */
export const quantile = (values: readonly number[], share: number): number =>
  Float64Array.from(values).sort()[Math.max(0, Math.ceil(share * values.length) - 1)]!;
