import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cutBlocks, layOutBlocks, selectBlocks } from "../src/blocks.ts";
import { positionsContract, rankedBlocks } from "./positions-contract.ts";

const sequence = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19];
const [a, b, c, short] = cutBlocks(sequence, { size: 3 });
const seeded = { seed: 1, numRuns: 200 };
const refusal = (field) => expect.objectContaining({ code: "INVALID_INPUT", field });

describe("cutBlocks", () => {
  test("leaves the remainder in a shorter last block", () => {
    expect([a, short]).toEqual([
      { start: 0, tokens: [10, 11, 12] },
      { start: 9, tokens: [19] },
    ]);
  });

  test("takes a typed array, or nothing", () => {
    expect(cutBlocks(Uint32Array.from(sequence), { size: 3 })).toEqual([a, b, c, short]);
    expect(cutBlocks([], { size: 3 })).toEqual([]);
  });

  test.each([0, -1, 1.5, Number.NaN])("refuses a size of %d", (size) => {
    expect(() => cutBlocks(sequence, { size })).toThrow(refusal("options.size"));
  });
});

describe("selectBlocks", () => {
  test("chooses by rank and returns the original order", () => {
    expect(selectBlocks([c, a, b], { budget: 6 })).toEqual([a, c]);
  });

  test("passes over a block that does not fit for a later one that does", () => {
    expect(selectBlocks([c, a, short], { budget: 5 })).toEqual([c, short]);
  });

  test("pays once for a block that is ranked twice", () => {
    expect(selectBlocks([b, { ...b }, a], { budget: 6 })).toEqual([a, b]);
  });

  test("keeps within the budget, and drops no block that would still fit", () => {
    const property = fc.property(rankedBlocks, fc.nat(90), ([, ranked], budget) => {
      const kept = selectBlocks(ranked, { budget });
      const room = budget - kept.flatMap((block) => block.tokens).length;
      expect(room).toBeGreaterThanOrEqual(0);
      expect(ranked.filter((block) => !kept.includes(block) && block.tokens.length <= room)).toEqual([]);
    });
    fc.assert(property, seeded);
  });

  test.each([-1, 2.5, undefined])("refuses a budget of %s", (budget) => {
    expect(() => selectBlocks([a], { budget })).toThrow(refusal("options.budget"));
  });
});

describe("layOutBlocks", () => {
  for (const [title, check] of Object.entries(positionsContract)) test(title, () => check(layOutBlocks));

  test("refuses holes whose positions would repeat or run backwards", () => {
    expect(() => layOutBlocks([b, a], { positions: "holes" })).toThrow(refusal("blocks[1].start"));
    expect(() => layOutBlocks([a, { ...b, start: 2 }], { positions: "holes" })).toThrow(refusal("blocks[1].start"));
  });

  test("names the numberings when given another", () => {
    expect(() => layOutBlocks([a], { positions: "packed" })).toThrow("must be one of: holes, repacked");
  });
});
