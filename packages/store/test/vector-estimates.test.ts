import { dot } from "@agent-memlab/core";
import { expect, test } from "vitest";
import { assembleKernels } from "../../../scripts/build/kernels.ts";
import { ASSEMBLED } from "../src/resident/vectors/assembled.ts";
import { BYTE_ERROR, byBytes, bySigns } from "../src/resident/vectors/estimates.ts";
import { toPage } from "../src/resident/vectors/page.ts";
import { range } from "./support/helpers.ts";
import { noise } from "./support/noise.ts";

test("the kernels that ship are those of kernels.wat", async () => {
  expect(ASSEMBLED).toBe(await assembleKernels());
});

// Sizes that fill no whole byte or group, and one whose sums would overflow unless they were scaled.
const SHAPES = [
  { count: 1, dimensions: 2, shift: 0 },
  { count: 37, dimensions: 13, shift: 0 },
  { count: 100, dimensions: 384, shift: 1500 },
  { count: 17, dimensions: 16_000, shift: 0 },
];

function pageOf({ count, dimensions, shift }) {
  const vectors = range(count).map((i) => noise(i, dimensions, shift));
  const page = toPage([0], [vectors]);
  const differences = vectors.map((vector) => vector.map((value, d) => value - page.mean[d]));
  // The signs of the first vector, for which every sum is as large as it can be.
  const worst = differences[0].map((value) => (value > 0 ? 1 : -1) / Math.sqrt(dimensions));
  return { page, differences, queries: [noise(30_000, dimensions, shift), worst] };
}

test.each(SHAPES)("signs are summed as a plain loop would: %j", (shape) => {
  const { page, differences, queries } = pageOf(shape);
  for (const query of queries) {
    const { step, offset, sumsOf } = bySigns(query);
    const sums = sumsOf(page);
    for (const [i, difference] of differences.entries()) {
      // Each entry of a table is rounded to a step.
      const plain = query.reduce((sum, value, d) => sum + (difference[d] > 0 ? value : -value), 0);
      expect(Math.abs(sums[i] * step - offset - plain)).toBeLessThanOrEqual((step / 2) * Math.ceil(query.length / 4));
    }
  }
});

test.each(SHAPES)("bytes give a product to within their stated error, which is small: %j", (shape) => {
  const { page, differences, queries } = pageOf(shape);
  for (const query of queries) {
    const measure = byBytes(query);
    const all = measure(page, range(shape.count));
    for (const [i, difference] of differences.entries()) {
      const product = dot(query, difference);
      // The query is rounded too, which shows only with thousands of dimensions.
      const error = BYTE_ERROR * page.byteScales[i] + Math.abs(product) / 1000;
      expect(Math.abs(measure(page, [i])[0] - product)).toBeLessThanOrEqual(error);
      expect(all[i]).toBe(measure(page, [i])[0]);
    }
  }
  expect(BYTE_ERROR * Math.max(...page.byteScales)).toBeLessThan(0.01);
});
