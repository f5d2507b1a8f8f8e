export { claudeTokens, MemlabError } from "@agent-memlab/core";
export type {
  Format as HistoryFormat,
  HistoryOptions,
  HistoryState,
  PackedHistory,
  Pin,
  Strategy,
} from "@agent-memlab/history";
export {
  aiSdkMessages,
  anthropicMessages,
  firstFit,
  geminiContents,
  importance,
  openaiChat,
  openaiResponses,
  packHistory,
  recency,
  semanticDedup,
  summaryEvict,
} from "@agent-memlab/history";
