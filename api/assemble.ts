export type { Dropped, Packed, PackOptions } from "@agent-memlab/assemble";
export { pack } from "@agent-memlab/assemble";
export type { Hit, Layout } from "@agent-memlab/core";
