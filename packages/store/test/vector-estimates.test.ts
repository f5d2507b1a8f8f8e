import { dot } from "@agent-memlab/core";
import { expect, test } from "vitest";
import { assembleKernels } from "../../../scripts/build/kernels.ts";
import { ASSEMBLED } from "../src/resident/vectors/assembled.ts";
import { BYTE_ERROR, byBytes, bySigns, LEVELS } from "../src/resident/vectors/estimates.ts";
import { inOwnMemory } from "../src/resident/vectors/kernels.ts";
import { toVectorPage } from "../src/resident/vectors/page.ts";
import { Shortlist } from "../src/resident/vectors/shortlist.ts";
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
  const page = toVectorPage([0], [vectors]);
  const differences = vectors.map((vector) => vector.map((value, d) => value - page.mean[d]));
  // The signs of the first vector, for which every sum is as large as it can be.
  const worst = differences[0].map((value) => (value > 0 ? 1 : -1) / Math.sqrt(dimensions));
  return {
    pages: [page, ...inOwnMemory([page, page])],
    vectors,
    differences,
    queries: [noise(30_000, dimensions, shift), worst],
  };
}

test.each(SHAPES)("signs give the estimate that a plain loop would: %j", (shape) => {
  const { pages, differences, queries } = pageOf(shape);
  for (const [page, query] of pages.flatMap((page) => queries.map((query) => [page, query]))) {
    const base = dot(query, page.mean);
    const levels = bySigns(query)(page, base);
    for (const [i, difference] of differences.entries()) {
      const sum = query.reduce((sum, value, d) => sum + (difference[d] > 0 ? value : -value), 0);
      const plain = base + page.signScales[i] * sum;
      // The tables are rounded, and every entry the same way for the second query. An overflow would cost far more.
      expect(Math.abs((2 * levels[i]) / LEVELS - 1 - plain)).toBeLessThan(query === queries[0] ? 0.025 : 0.1);
    }
  }
});

test.each(SHAPES)("bytes give a product to within their stated error, which is small: %j", (shape) => {
  const { pages, vectors, queries } = pageOf(shape);
  for (const [page, query] of pages.flatMap((page) => queries.map((query) => [page, query]))) {
    const estimates = byBytes(query)(page, dot(query, page.mean), range(shape.count));
    for (const [i, vector] of vectors.entries()) {
      const product = dot(query, vector);
      // The query is rounded too, which shows only with thousands of dimensions.
      const error = BYTE_ERROR * page.byteScales[i] + Math.abs(product) / 1000;
      expect(Math.abs(estimates[i] - product)).toBeLessThanOrEqual(error);
    }
    expect(BYTE_ERROR * Math.max(...page.byteScales)).toBeLessThan(0.01);
  }
});

test.each([1, 2, 50])("a shortlist hands out each visible passage once, highest level first: one in %i", (every) => {
  const pages = [301, 7, 1000].map((count, n) =>
    toVectorPage(
      range(count).map((i) => 1000 * n + i),
      range(count).map((i) => [noise(1000 * n + i, 32, 0)]),
    ),
  );
  const query = noise(30_000, 32, 0);
  const parts = pages.map((page) => ({ page, base: dot(query, page.mean) }));
  const levels = parts.map(({ page, base }) => [...bySigns(query)(page, base)]);
  const visible = Uint8Array.from(range(3000), (slot) => slot % every === 0);

  const shortlist = new Shortlist(parts, bySigns(query), visible);
  const handed = [];
  for (let ceiling = Number.POSITIVE_INFINITY; !shortlist.isExhausted; ) {
    const round = shortlist
      .take(20)
      .flatMap((places, n) => places.map((place) => ({ slot: pages[n].slots[place], level: levels[n][place] })));
    expect(round.length >= 20 || shortlist.isExhausted).toBe(true);
    expect(round.filter(({ level }) => level >= ceiling)).toEqual([]);
    ceiling = Math.min(ceiling, ...round.map(({ level }) => level));
    handed.push(...round.map(({ slot }) => slot));
  }
  const all = pages.flatMap(({ slots }) => [...slots]).filter((slot) => visible[slot]);
  expect(handed.sort((a, b) => a - b)).toEqual(all);
});
