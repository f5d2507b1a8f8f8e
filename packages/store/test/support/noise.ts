import { unit } from "@agent-memlab/core";
import fc from "fast-check";
import { range } from "./helpers.ts";

const NOISE = fc.sample(fc.integer({ min: -1000, max: 1000 }), { seed: 1, numRuns: 50_021, unbiased: true });

/** Vectors with no structure, which is the worst case for sign bits. `shift` makes them all point much the same way. */
export const noise = (seed: number, dimensions: number, shift = 0) =>
  unit(range(dimensions).map((d) => shift + NOISE[(seed * 7 + d * (d + seed + 1)) % NOISE.length]));
