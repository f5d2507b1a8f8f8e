// This always numbers the tokens from zero. With "holes", make each keep its position in the original sequence,
// where its block began at `start`. With either numbering, add `offset` to every position. It is 0 by default.
import type { Block, Positioned } from "agent-memlab/assemble";

type Options = { positions: "holes" | "repacked"; offset?: number };

export default function layOutBlocks(blocks: Block[], _options: Options): Positioned {
  const tokens = blocks.flatMap((block) => block.tokens);
  return { tokens, positions: tokens.map((_, index) => index) };
}
