export type { Embedder } from "@agent-memlab/core";
export { type LocalEmbedderOptions, localEmbedder } from "@agent-memlab/embed";
