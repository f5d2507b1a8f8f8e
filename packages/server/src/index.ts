export { backgroundEmbedding, type Opened } from "./background/embedding.ts";
export { readyMemory } from "./background/ready-memory.ts";
export { fillDemo } from "./demo.ts";
export { grantSchema, tokenFor } from "./guards/tokens.ts";
export { listen } from "./listen.ts";
export { MESSAGE_MB, mcpServerFor } from "./mcp/server.ts";
