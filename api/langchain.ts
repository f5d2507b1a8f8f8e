export { type MiddlewareOptions, memoryMiddleware } from "../packages/adapters/src/langchain/middleware.ts";
