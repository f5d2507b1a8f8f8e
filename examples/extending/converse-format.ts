// A history format of your own, for the `messages` of Amazon Bedrock's Converse API:
// packHistory(messages, { budget, format: converseMessages }).
// It reads text, tool traffic and images. A message with any other block is refused, not priced too low.
import type { HistoryFormat, HistoryPart, RawMessage } from "agent-memlab/history";

function readBlock(raw: RawMessage): HistoryPart | undefined {
  const { text, json, image, toolUse, toolResult } = raw;
  if (typeof text === "string") return { kind: "text", raw, texts: [text], media: [] };
  if (json !== undefined) return { kind: "other", raw, texts: [JSON.stringify(json)], media: [] };
  if (image) {
    // Given the bytes, memlab reads the size in pixels and prices by that.
    const data: Uint8Array | undefined = image.source.bytes;
    return { kind: "other", raw, texts: [], media: [{ type: "image", bytes: data?.length ?? 0, data }] };
  }
  if (toolUse) {
    const texts = [toolUse.name, JSON.stringify(toolUse.input)];
    return { kind: "call", raw, link: toolUse.toolUseId, texts, media: [] };
  }
  const inner = readBlocks(toolResult?.content);
  if (!inner) return undefined;
  const [texts, media] = [inner.flatMap((part) => part.texts), inner.flatMap((part) => part.media)];
  return { kind: "result", raw, link: toolResult.toolUseId, texts, media };
}

function readBlocks(content: unknown): HistoryPart[] | undefined {
  if (!Array.isArray(content)) return undefined;
  const parts = content.map(readBlock);
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

export const converseMessages: HistoryFormat = {
  name: "converseMessages",
  shape: "{ role, content } with the role user or assistant, and blocks of text, image, toolUse or toolResult",
  rules: { results: "next message", opensOnHuman: true },

  recognises: ({ content }) => Array.isArray(content) && content.some((block) => block?.toolUse ?? block?.toolResult),

  read({ role, content }) {
    const parts = readBlocks(content);
    if (parts && role === "assistant") return { role, parts };
    if (parts && role === "user")
      return { role: parts.some(({ kind }) => kind === "result") ? "tool" : "human", parts };
    return undefined;
  },

  withParts: (message, content) => ({ ...message, content }),
  withResultText: ({ toolResult }, text) => ({ toolResult: { ...toolResult, content: [{ text }] } }),

  withPreface(message, text) {
    const afterResults = message.content.findLastIndex((block: RawMessage) => block.toolResult) + 1;
    return { ...message, content: message.content.toSpliced(afterResults, 0, { text: `${text}\n\n` }) };
  },

  humanMessage: (text) => ({ role: "user", content: [{ text }] }),
};
