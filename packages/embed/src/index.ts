export { type LocalEmbedderOptions, localEmbedder } from "./local-embedder.ts";
export { type LocalRerankerOptions, localReranker } from "./local-reranker.ts";
export { modelIn } from "./model-choice.ts";
export { rememberedEmbedder } from "./remembered-embedder.ts";
