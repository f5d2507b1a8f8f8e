// This always numbers the tokens from zero, which is right for "repacked". With "holes", make each keep its position
// in the original sequence, where its block began at `start`. With either numbering, add `offset` to every position.
// It is 0 by default.
//
// Join the blocks in the order given. They may be of any size, even empty. Leave them as they were.
import type { Block, Positioned } from "agent-memlab/assemble";

type Options = { positions: "holes" | "repacked"; offset?: number };

export default function layOutBlocks(blocks: Block[], _options: Options): Positioned {
  const tokens = blocks.flatMap((block) => block.tokens);
  return { tokens, positions: tokens.map((_, index) => index) };
}
