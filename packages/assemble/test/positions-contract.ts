import assert from "node:assert/strict";
import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";
import { cutBlocks, type layOutBlocks, selectBlocks } from "../src/blocks.ts";

export const rankedBlocks = fc
  .tuple(fc.array(fc.nat(), { maxLength: 80, size: "max" }), fc.integer({ min: 1, max: 9 }))
  .chain(([tokens, size]) => fc.tuple(fc.constant(tokens), fc.shuffledSubarray(cutBlocks(tokens, { size }))));

const early = { start: 3, tokens: [13, 14, 15] };
const late = { start: 9, tokens: [19] };

export const positionsContract: Contract<typeof layOutBlocks> = {
  "gives the same tokens either way, at their original positions or counted from zero"(layOut) {
    const property = fc.property(rankedBlocks, fc.nat(90), ([tokens, ranked], budget) => {
      const kept = selectBlocks(ranked, { budget });
      const holes = layOut(kept, { positions: "holes" });
      assert.deepEqual(
        holes.positions.map((position) => tokens[position]),
        holes.tokens,
        "With holes, a position says where the token stood in the original: its block's start, plus its place there.",
      );
      assert.deepEqual(
        layOut(kept, { positions: "repacked" }),
        { tokens: holes.tokens, positions: [...holes.tokens.keys()] },
        "Re-packing changes no token. It only numbers them from zero, with no gaps.",
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  },

  "adds the offset to either numbering"(layOut) {
    const from100 = (positions: "holes" | "repacked"): number[] =>
      layOut([early, late], { positions, offset: 100 }).positions;
    const advice = "The blocks start at 3 and 9, and the offset is 100. Add it to every position, to make room before.";
    assert.deepEqual(from100("holes"), [103, 104, 105, 109], advice);
    assert.deepEqual(from100("repacked"), [100, 101, 102, 103], advice);
  },

  "re-packs blocks in any order"(layOut) {
    assert.deepEqual(
      layOut([late, early], { positions: "repacked" }),
      { tokens: [19, 13, 14, 15], positions: [0, 1, 2, 3] },
      "Join the blocks in the order given. The caller may have shuffled them on purpose.",
    );
  },
};
