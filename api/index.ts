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
export type {
  Context,
  Filter,
  Memlab,
  OpenOptions,
  PreparedTurn,
  PrepareOptions,
  RecallOptions,
  SessionSummary,
  Stages,
  TurnState,
} from "@agent-memlab/pipeline";
export { openMemory, reindex } from "@agent-memlab/pipeline";
