import { readBlock as readAnthropicBlock } from "./anthropic-messages.ts";
import { langchainMarkers } from "./cache-markers.ts";
import { chatReasoning } from "./chat-reasoning.ts";
import { isListOfObjects, isObject, partsOf, prefaced } from "./content.ts";
import type { Format, Part, Raw, Reading, Role } from "./format.ts";
import { callPart, callParts, keepingParts, repeatsCall } from "./langchain-calls.ts";
import { isLangchainMessage, langchainFields, withFields } from "./langchain-fields.ts";
import { ciphertextIn } from "./media.ts";
import { joined, jsonPayload, payloadOf, reasoningPayload } from "./payload.ts";

const ROLES = new Map<unknown, Role>([
  ["system", "system"],
  ["developer", "system"],
  ["human", "human"],
  ["user", "human"],
  ["ai", "assistant"],
  ["assistant", "assistant"],
]);

/** LangChain's standard blocks. Any other is the provider's own, and of those only Claude's have rules. */
function readBlock(raw: Raw): Part {
  if (raw.type === "tool_call") return callPart(raw);
  if (raw.type === "non_standard" && isObject(raw.value)) return { ...readAnthropicBlock(raw.value), raw };
  if (raw.type === "reasoning") {
    const { texts, media } = reasoningPayload(raw.reasoning ?? raw.text, raw.signature);
    return { kind: raw.signature ? "thinking" : "reasoning", raw, texts, media: [...media, ...ciphertextIn(raw)] };
  }
  const part = readAnthropicBlock(raw);
  // Gemini's thoughts have this type too, and do not go stale.
  return raw.type === "thinking" && !raw.signature ? { ...part, kind: "reasoning" } : part;
}

/** What OpenAI and its imitators send back beside the content. */
function extraParts(extra: Raw | undefined): Part[] {
  if (!isObject(extra)) return [];
  const reasoning = isObject(extra.reasoning) ? jsonPayload(extra.reasoning) : chatReasoning(extra);
  const hosted = isListOfObjects(extra.tool_outputs) ? extra.tool_outputs.map((item) => payloadOf(item)) : [];
  return [
    ...(reasoning ? [{ kind: "reasoning" as const, raw: extra, ...reasoning }] : []),
    ...(hosted.length > 0 ? [{ kind: "other" as const, raw: extra, ...joined(hosted) }] : []),
  ];
}

function readMessage(message: Raw): Reading | undefined {
  const isOwn = isLangchainMessage(message);
  const fields = langchainFields(message);
  if (isOwn && (fields.type === "tool" || fields.type === "function")) {
    // An `artifact` is for the application, and is not sent.
    const result = { raw: message, link: fields.tool_call_id, optional: fields.type === "function" };
    return { role: "tool", parts: [{ kind: "result", ...result, ...payloadOf(fields.content) }] };
  }
  // LangChain also takes `{ role, content }`. With calls, that is a provider's own format.
  if (!isOwn && fields.tool_calls) return undefined;
  const role = ROLES.get(isOwn && fields.type !== "generic" ? fields.type : fields.role);
  const blocks = partsOf(fields.content);
  if (!role || !blocks || fields.content == null) return undefined;
  const isRepeat = repeatsCall(fields);
  const content = blocks.filter((block) => !isRepeat(block)).map(readBlock);
  if (!isOwn && content.some(({ link }) => link !== undefined)) return undefined;
  return { role, parts: [...content, ...extraParts(fields.additional_kwargs), ...callParts(fields)] };
}

/** The messages of LangChain and LangGraph. A changed copy is of the class that the original was. */
export const langchainMessages: Format = {
  name: "langchainMessages",
  shape: "a HumanMessage, AIMessage, SystemMessage or ToolMessage, or the JSON of one",
  rules: { results: "next messages" },
  recognises: isLangchainMessage,
  read: readMessage,

  withParts(message, parts) {
    const fields = langchainFields(message);
    // A tool's message is its own only part.
    if (fields.type === "tool" || fields.type === "function") return parts[0]!;
    return withFields(message, keepingParts(fields, parts));
  },

  withResultText: (result, text) => withFields(result, { content: text }),
  withPreface: (message, text) =>
    withFields(message, { content: prefaced(langchainFields(message).content, { type: "text", text }) }),
  humanMessage: (text) => ({ type: "human", content: text }),
  cacheMarkers: [langchainMarkers],
};
