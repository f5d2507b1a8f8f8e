export type { Embedder } from "@agent-memlab/core";
export {
  type LocalEmbedderOptions,
  type LocalRerankerOptions,
  localEmbedder,
  localReranker,
  type OpenaiEmbedderOptions,
  openaiEmbedder,
} from "@agent-memlab/embed";
