export type { Dropped, Packed, PackOptions } from "@agent-memlab/assemble";
export { type Block, cutBlocks, layOutBlocks, type Positioned, pack, selectBlocks } from "@agent-memlab/assemble";
export type { Hit, Layout } from "@agent-memlab/core";
