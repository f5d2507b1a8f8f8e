// Two estimates of a query's product with a passage, less its product with the mean of the passage's page.
import { kernelsWithRoom } from "./kernels.ts";
import { GROUP, type VectorPage, widthOf } from "./page.ts";

function sumOfSizes(values: Float32Array, from = 0, to = values.length): number {
  let sum = 0;
  for (let d = from; d < to; d++) sum += Math.abs(values[d]!);
  return sum;
}

/** `signScales[i] * (sums[i] * step - offset)` is the estimate for passage i. `sumsOf` reuses its array. */
export type SignEstimator = { step: number; offset: number; sumsOf(page: VectorPage): Uint16Array };

/** For every four dimensions, and each way in which their signs can fall, what the query's values add up to. */
export function bySigns(query: Float32Array): SignEstimator {
  const values = new Float32Array(widthOf(query.length));
  values.set(query);
  // Each entry is raised by its four's reach, so that none is negative. An entry must fit 7 bits, and their sum 16.
  const reaches = Array.from({ length: values.length / 4 }, (_, n) => sumOfSizes(values, 4 * n, 4 * n + 4));
  const offset = sumOfSizes(query);
  const widest = reaches.reduce((most, reach) => Math.max(most, reach));
  const step = Math.max((2 * widest) / 127, (2 * offset) / (65_535 - reaches.length)) || 1;
  const tables = new Int8Array(16 * reaches.length);
  reaches.forEach((reach, n) => {
    for (let signs = 0; signs < 16; signs++) {
      let sum = reach;
      for (let d = 0; d < 4; d++) sum += (2 * ((signs >> d) & 1) - 1) * values[4 * n + d]!;
      tables[16 * n + signs] = sum / step + 0.5;
    }
  });

  function sumsOf({ signs, slots }: VectorPage): Uint16Array {
    const end = tables.length + signs.length;
    const { sumTables, int8 } = kernelsWithRoom(end + 2 * (slots.length + GROUP));
    int8.set(tables);
    int8.set(signs, tables.length);
    sumTables(0, tables.length, tables.length, end, end);
    return new Uint16Array(int8.buffer, end, slots.length);
  }
  return { step, offset, sumsOf };
}

/** Rounding to bytes puts an estimate out by 0.29 of the passage's byte scale, as a standard deviation. This is five. */
export const BYTE_ERROR = 1.5;

/** Makes the function that estimates some passages of a page. */
export function byBytes(query: Float32Array): (page: VectorPage, places: readonly number[]) => number[] {
  const width = widthOf(query.length);
  let largest = 0;
  for (let d = 0; d < query.length; d++) largest = Math.max(largest, Math.abs(query[d]!));
  // A weight must fit 16 bits, and the product 32.
  const step = Math.max(largest / 32_767, (128 * sumOfSizes(query)) / 2 ** 31) || 1;
  const weights = new Int16Array(width);
  for (let d = 0; d < query.length; d++) weights[d] = Math.round(query[d]! / step);
  const start = weights.byteLength;

  return ({ bytes, byteScales }, places) => {
    const { dot, int8, int16 } = kernelsWithRoom(start + bytes.length);
    int16.set(weights);
    // One long copy is quicker than many short ones.
    const copiesAll = places.length > byteScales.length / 4;
    if (copiesAll) int8.set(bytes, start);
    return places.map((place) => {
      const from = copiesAll ? start + place * width : start;
      if (!copiesAll) int8.set(new Int8Array(bytes.buffer, bytes.byteOffset + place * width, width), from);
      return byteScales[place]! * step * dot(0, from, from + width);
    });
  };
}
