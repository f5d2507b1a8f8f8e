export {
  type MemlabSession,
  memorySession,
  type SessionOptions,
} from "../packages/adapters/src/openai-agents/session.ts";
