export type { Embedder } from "@agent-memlab/core";
export {
  type LocalEmbedderOptions,
  type LocalRerankerOptions,
  localEmbedder,
  localReranker,
} from "@agent-memlab/embed";
