export type {
  Embedder,
  ErrorCode,
  Hit,
  Layout,
  Memory,
  Moment,
  NewMemory,
  Store,
  Tokenizer,
} from "@agent-memlab/core";
export { MemlabError, maskSecrets } from "@agent-memlab/core";
export type { Extract } from "@agent-memlab/extract";
export type {
  Context,
  Filter,
  LearnResult,
  Memlab,
  MemoryEvent,
  OpenOptions,
  PreparedTurn,
  PrepareOptions,
  RecallOptions,
  SessionSummary,
  Stages,
  TurnState,
} from "@agent-memlab/pipeline";
export { openMemory, reindex } from "@agent-memlab/pipeline";
