export { claudeTokens, MemlabError } from "@agent-memlab/core";
export type {
  Format as HistoryFormat,
  HistoryOptions,
  HistoryState,
  Media,
  PackedHistory,
  Part as HistoryPart,
  Pin,
  Raw as RawMessage,
  Reading as HistoryReading,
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
