// Two estimates of a query's product with a passage, less its product with the mean of the passage's page.
import { kernelsWithRoom } from "./kernels.ts";
import { GROUP, type VectorPage, widthOf } from "./page.ts";

const sumOfSizes = (values: Float32Array): number => values.reduce((sum, value) => sum + Math.abs(value), 0);

/** `signScales[i] * (sums[i] * step - offset)` is the estimate for passage i. `sumsOf` reuses its array. */
export type SignEstimator = { step: number; offset: number; sumsOf(page: VectorPage): Uint16Array };

/** For every four dimensions, and each way in which their signs can fall, what the query's values add up to. */
export function bySigns(query: Float32Array): SignEstimator {
  const values = new Float32Array(widthOf(query.length));
  values.set(query);
  const fours = Array.from({ length: values.length / 4 }, (_, n) => values.subarray(4 * n, 4 * n + 4));
  // Each entry is raised by its four's reach, so that none is negative. An entry must fit 7 bits, and their sum 16.
  const reaches = fours.map(sumOfSizes);
  const offset = sumOfSizes(query);
  const widest = reaches.reduce((most, reach) => Math.max(most, reach));
  const step = Math.max((2 * widest) / 127, (2 * offset) / (65_535 - fours.length)) || 1;
  const tables = new Uint8Array(16 * fours.length);
  fours.forEach((four, n) => {
    for (let signs = 0; signs < 16; signs++) {
      let sum = reaches[n]!;
      for (let d = 0; d < 4; d++) sum += (signs >> d) & 1 ? four[d]! : -four[d]!;
      tables[16 * n + signs] = Math.round(sum / step);
    }
  });

  function sumsOf({ signs, slots }: VectorPage): Uint16Array {
    const end = tables.length + signs.length;
    const { sumTables, buffer } = kernelsWithRoom(end + 2 * (slots.length + GROUP));
    const memory = new Uint8Array(buffer);
    memory.set(tables);
    memory.set(signs, tables.length);
    sumTables(0, tables.length, tables.length, end, end);
    return new Uint16Array(buffer, end, slots.length);
  }
  return { step, offset, sumsOf };
}

/** Rounding to bytes puts an estimate out by 0.29 of the passage's byte scale, as a standard deviation. This is five. */
export const BYTE_ERROR = 1.5;

/** The function holds until the next estimator is made or used, since they share the kernels' memory. */
export function byBytes(query: Float32Array): (page: VectorPage, place: number) => number {
  const width = widthOf(query.length);
  const largest = query.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  // A weight must fit 16 bits, and the product 32.
  const step = Math.max(largest / 32_767, (128 * sumOfSizes(query)) / 2 ** 31) || 1;
  const { dot, buffer } = kernelsWithRoom(3 * width);
  new Int16Array(buffer, 0, width).fill(0).set(query.map((value) => Math.round(value / step)));
  const vector = new Int8Array(buffer, 2 * width, width);
  return ({ bytes, byteScales }, place) => {
    vector.set(bytes.subarray(place * width, (place + 1) * width));
    return byteScales[place]! * step * dot(0, 2 * width, 3 * width);
  };
}
