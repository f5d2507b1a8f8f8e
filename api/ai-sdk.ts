export { type MiddlewareOptions, memoryMiddleware } from "../packages/adapters/src/ai-sdk/middleware.ts";
export { memoryTools, type ToolsOptions } from "../packages/adapters/src/ai-sdk/tools.ts";
export { type AiSdkEmbedderOptions, aiSdkEmbedder } from "../packages/embed/src/ai-sdk-embedder.ts";
