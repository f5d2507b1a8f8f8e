export { type MiddlewareOptions, memoryMiddleware } from "../packages/pipeline/src/chat/middleware.ts";
