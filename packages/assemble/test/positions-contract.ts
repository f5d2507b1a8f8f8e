import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";
import { assertInputKept, assertSame, shown } from "../../core/test/example.ts";
import { type Block, cutBlocks, type layOutBlocks, type Positioned } from "../src/blocks.ts";

type LayOut = typeof layOutBlocks;
type Options = Parameters<LayOut>[1];

export const rankedBlocks = fc
  .tuple(fc.array(fc.nat(), { maxLength: 80, size: "max" }), fc.integer({ min: 1, max: 9 }))
  .chain(([tokens, size]) => fc.tuple(fc.constant(tokens), fc.shuffledSubarray(cutBlocks(tokens, { size }))));

function assertLaidOut(layOut: LayOut, blocks: Block[], options: Options, expected: Positioned, advice: string): void {
  const result = layOut(structuredClone(blocks), { ...options });
  const got = { tokens: result?.tokens, positions: result?.positions };
  assertSame({ given: `${shown(blocks)}\n${shown(options)}`, expected, got, advice });
}

const early = { start: 3, tokens: [13, 14, 15] };
const late = { start: 9, tokens: [19] };
const tokens = [13, 14, 15, 19];

/** Each block with the number of tokens that were left out before it. */
const stretches = fc.array(fc.tuple(fc.oneof(fc.nat(3), fc.nat(100_000)), fc.array(fc.nat(5), { maxLength: 9 })), {
  maxLength: 20,
  size: "max",
});

export const positionsContract: Contract<LayOut> = {
  "with holes, a token keeps its original position"(layOut) {
    const advice = "A position says where the token stood in the original: its block's start, plus its place there.";
    assertLaidOut(layOut, [early, late], { positions: "holes" }, { tokens, positions: [3, 4, 5, 9] }, advice);
  },

  "re-packed, the tokens are numbered from zero"(layOut) {
    const advice = "Re-packing changes no token. It only numbers them from zero, with no gaps.";
    assertLaidOut(layOut, [early, late], { positions: "repacked" }, { tokens, positions: [0, 1, 2, 3] }, advice);
  },

  "adds the offset to either numbering"(layOut) {
    const advice = "Add the offset to every position, once, to make room for what comes before.";
    const numberings = { holes: [103, 104, 105, 109], repacked: [100, 101, 102, 103] };
    for (const positions of ["holes", "repacked"] as const) {
      const expected = { tokens, positions: numberings[positions] };
      assertLaidOut(layOut, [early, late], { positions, offset: 100 }, expected, advice);
    }
  },

  "re-packs blocks in any order"(layOut) {
    const advice = "Join the blocks in the order given. The caller may have shuffled them on purpose.";
    const expected = { tokens: [19, 13, 14, 15], positions: [0, 1, 2, 3] };
    assertLaidOut(layOut, [late, early], { positions: "repacked" }, expected, advice);
  },

  "a token's id says nothing of its place"(layOut) {
    const blocks = [
      { start: 0, tokens: [7, 0, 7] },
      { start: 3, tokens: [] },
      { start: 5, tokens: [7] },
    ];
    const advice = "An id may repeat or be 0, and a block may be empty. Go by the index of each token in its block.";
    assertLaidOut(layOut, blocks, { positions: "holes" }, { tokens: [7, 0, 7, 7], positions: [0, 1, 2, 5] }, advice);
    assertLaidOut(layOut, [], { positions: "holes" }, { tokens: [], positions: [] }, "No blocks give no tokens.");
  },

  async "the blocks are left as they were"(layOut) {
    for (const positions of ["holes", "repacked"] as const) {
      await assertInputKept(structuredClone([early, late]), (blocks) => layOut(blocks, { positions, offset: 5 }));
    }
  },

  "gives the same tokens either way, at their original positions or counted from the offset"(layOut) {
    const property = fc.property(stretches, fc.option(fc.nat(500), { nil: undefined }), (stretches, offset) => {
      const blocks: Block[] = [];
      const original: number[] = [];
      let next = 0;
      for (const [gap, tokens] of stretches) {
        next += gap;
        blocks.push({ start: next, tokens });
        for (const _ of tokens) original.push(next++);
      }
      const tokens = stretches.flatMap(([, tokens]) => tokens);
      const advice = "Blocks may be of any number and size. Every token has its own position, plus the offset.";
      for (const positions of ["holes", "repacked"] as const) {
        const unmoved = positions === "holes" ? original : [...tokens.keys()];
        const expected = { tokens, positions: unmoved.map((position) => position + (offset ?? 0)) };
        assertLaidOut(layOut, blocks, { positions, offset }, expected, advice);
      }
    });
    fc.assert(property, { seed: 1 });
  },
};
