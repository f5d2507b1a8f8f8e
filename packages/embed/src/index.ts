export { withExampleCache } from "./example-cache.ts";
export { type LocalEmbedderOptions, localEmbedder } from "./local-embedder.ts";
export { type LocalRerankerOptions, localReranker } from "./local-reranker.ts";
export { modelIn } from "./model-choice.ts";
export { withoutDownload } from "./model-folder.ts";
export { openaiRoute } from "./openai-api.ts";
export { type OpenaiEmbedderOptions, openaiEmbedder } from "./openai-embedder.ts";
export { isOnThisMachine, rememberedEmbedder } from "./remembered-embedder.ts";
