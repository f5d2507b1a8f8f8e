import type { Block, Positioned } from "agent-memlab/assemble";

type Options = { positions: "holes" | "repacked"; offset?: number };

export default function layOutBlocks(blocks: Block[], { positions, offset = 0 }: Options): Positioned {
  const tokens = blocks.flatMap((block) => block.tokens);
  const original = blocks.flatMap((block) => block.tokens.map((_, index) => block.start + index));
  return { tokens, positions: original.map((was, index) => offset + (positions === "holes" ? was : index)) };
}
