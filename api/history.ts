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
  langchainMessages,
  openaiAgents,
  openaiChat,
  openaiResponses,
  packHistory,
  recency,
  semanticDedup,
  summaryEvict,
} from "@agent-memlab/history";
