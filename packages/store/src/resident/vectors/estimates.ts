// Two estimates of a query's product with each passage. `base` is its product with the mean of the passage's page.
import { kernelsOver } from "./kernels.ts";
import { type VectorPage, widthOf } from "./page.ts";

function sumOfSizes(values: Float32Array, from = 0, to = values.length): number {
  let sum = 0;
  for (let d = from; d < to; d++) sum += Math.abs(values[d]!);
  return sum;
}

/** Estimates by signs are rounded down to this many levels between -1 and 1. A few may be higher. */
export const LEVELS = 2048;

/** The array is reused, so it holds until the next estimate. */
export type SignEstimator = (page: VectorPage, base: number) => Uint16Array;

/** For every four dimensions, and each way in which their signs can fall, what the query's values add up to. */
export function bySigns(query: Float32Array): SignEstimator {
  const values = new Float32Array(widthOf(query.length));
  values.set(query);
  // Each entry is raised by its four's reach, so that none is negative. An entry must fit 6 bits, and their sum 16.
  const reaches = Array.from({ length: values.length / 4 }, (_, n) => sumOfSizes(values, 4 * n, 4 * n + 4));
  const offset = sumOfSizes(query);
  const widest = reaches.reduce((most, reach) => Math.max(most, reach));
  const step = Math.max((2 * widest) / 63, (2 * offset) / (65_535 - reaches.length)) || 1;
  const tables = new Int8Array(16 * reaches.length);
  reaches.forEach((reach, n) => {
    for (let signs = 0; signs < 16; signs++) {
      let sum = reach;
      for (let d = 0; d < 4; d++) sum += (2 * ((signs >> d) & 1) - 1) * values[4 * n + d]!;
      tables[16 * n + signs] = sum / step + 0.5;
    }
  });

  const half = LEVELS / 2;
  return (page, base) => {
    const [{ sumTables, scaleSums, int8 }, signs] = kernelsOver(page, page.signs);
    const [sums, count] = [tables.length, page.slots.length];
    int8.set(tables);
    sumTables(0, tables.length, signs, signs + page.signs.length, sums);
    const [, scales] = kernelsOver(page, page.signScales);
    scaleSums(sums, sums + 2 * count, scales, step * half, offset * half, (base + 1) * half);
    return new Uint16Array(int8.buffer, sums, count);
  };
}

/** Rounding to bytes puts an estimate out by 0.29 of the passage's byte scale, as a standard deviation. This is five. */
export const BYTE_ERROR = 1.5;

/** Makes the function that estimates some passages of a page. */
export function byBytes(query: Float32Array): (page: VectorPage, base: number, places: readonly number[]) => number[] {
  const width = widthOf(query.length);
  let largest = 0;
  for (let d = 0; d < query.length; d++) largest = Math.max(largest, Math.abs(query[d]!));
  // A weight must fit 16 bits, and the product 32.
  const step = Math.max(largest / 32_767, (128 * sumOfSizes(query)) / 2 ** 31) || 1;
  const weights = new Int16Array(width);
  for (let d = 0; d < query.length; d++) weights[d] = Math.round(query[d]! / step);

  return (page, base, places) => {
    const [{ dot, int16 }, start] = kernelsOver(page, page.bytes);
    int16.set(weights);
    return places.map(
      (at) => base + page.byteScales[at]! * step * dot(0, start + at * width, start + (at + 1) * width),
    );
  };
}
