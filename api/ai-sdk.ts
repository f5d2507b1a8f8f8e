export { type MiddlewareOptions, memoryMiddleware } from "../packages/adapters/src/ai-sdk/middleware.ts";
