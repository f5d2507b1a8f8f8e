export type { Brief, Briefing } from "./briefing/types.ts";
export { prepareOptions, recordOptions } from "./chat/options.ts";
export type * from "./chat/types.ts";
export { storedEmbedderId } from "./choose-embedder.ts";
export type { MemoryEvent } from "./events.ts";
export { openBriefing, openMemory } from "./open-memory.ts";
export * as schemas from "./options.ts";
export { reindex } from "./reindex.ts";
export type * from "./types.ts";
