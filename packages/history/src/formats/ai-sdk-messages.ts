import { resultPayload, withProviderOptions } from "./ai-sdk-payload.ts";
import { aiSdkMarkers } from "./cache-markers.ts";
import { hasPart, partsOf, prefaced } from "./content.ts";
import type { Format, Part, Raw, Reading } from "./format.ts";
import { contentPart, reasoningPayload, textsOf } from "./payload.ts";

function reasoningPart(raw: Raw): Part {
  const { anthropic, bedrock, openai } = raw.providerOptions ?? {};
  const claude = anthropic ?? bedrock;
  const signature = claude?.signature ?? claude?.redactedData;
  const payload = reasoningPayload(raw.text, signature ?? openai?.reasoningEncryptedContent);
  return { kind: signature === undefined ? "reasoning" : "thinking", raw, ...payload };
}

function resultPart(raw: Raw, optional: boolean): Part {
  return { kind: "result", raw, link: raw.toolCallId, optional, ...resultPayload(raw, optional) };
}

/** Claude's is a text part, which is empty if it failed. OpenAI's is a custom part. */
const isCompaction = ({ type, kind, text, providerOptions }: Raw): boolean =>
  type === "custom" ? kind === "openai.compaction" : providerOptions?.anthropic?.type === "compaction" && Boolean(text);

function readPart(raw: Raw, role: string): Part {
  switch (raw.type) {
    case "reasoning":
      return reasoningPart(raw);
    case "reasoning-file":
      return { ...contentPart(raw), kind: "reasoning" };
    case "tool-call": {
      const texts = textsOf(raw.toolName, raw.input ?? raw.args);
      return { kind: "call", raw, link: raw.toolCallId, optional: raw.providerExecuted, texts, media: [] };
    }
    case "tool-result":
      // A result in an assistant message is from a tool that the provider ran.
      return resultPart(raw, role === "assistant");
    case "tool-approval-request":
      return { kind: "call", raw, link: raw.approvalId, approves: raw.toolCallId, texts: [], media: [] };
    case "tool-approval-response":
      return { kind: "result", raw, link: raw.approvalId, texts: textsOf(raw.reason), media: [] };
    default:
      return isCompaction(raw) ? { ...contentPart(raw), kind: "compaction" } : contentPart(raw);
  }
}

function readMessage(message: Raw): Reading | undefined {
  const { role, content, providerOptions } = message;
  if (content == null || !["system", "user", "assistant", "tool"].includes(role)) return undefined;
  if (role === "tool" && typeof content === "string") return undefined;
  const bare = partsOf(content)?.map((part) => readPart(part, role));
  if (!bare) return undefined;
  const parts = withProviderOptions(bare, message);
  // Claude's provider would lose these settings if the message joined the system prompt.
  const { clearAt, toolChanges } = providerOptions?.anthropic ?? {};
  if (role === "system" && (clearAt ?? toolChanges)) {
    return { role, parts, followsUser: true, expires: clearAt === "next_user_message" };
  }
  return { role: role === "user" ? "human" : role, parts };
}

/** The `ModelMessage` of Vercel's AI SDK. */
export const aiSdkMessages: Format = {
  name: "aiSdkMessages",
  defersTools: true,
  shape: "{ role, content } with the role system, user, assistant or tool. Convert UI messages first",
  rules: { results: "next messages" },
  recognises: (message) => hasPart(message, /^(tool-|reasoning$)/),
  read: readMessage,
  withParts: (message, content) => ({ ...message, content }),

  withResultText(part, value) {
    const { type, ...output } = part.output ?? {};
    if (type === undefined || type === "execution-denied") return undefined;
    return { ...part, output: { type: type.startsWith("error") ? "error-text" : "text", ...output, value } };
  },

  withPreface: (message, text) => ({ ...message, content: prefaced(message.content, { type: "text", text }) }),
  humanMessage: (text) => ({ role: "user", content: [{ type: "text", text }] }),
  cacheMarkers: aiSdkMarkers,
};

/** The prompt that a middleware sees. The SDK has taken the approval requests out, so their responses stand alone. */
export const aiSdkPrompt: Format = {
  ...aiSdkMessages,
  read(message) {
    const reading = readMessage(message);
    for (const part of reading?.parts ?? []) if (part.raw.type === "tool-approval-response") part.optional = true;
    return reading;
  },
};
