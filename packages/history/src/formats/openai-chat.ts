import { openaiChatMarkers } from "./cache-markers.ts";
import { chatReasoning } from "./chat-reasoning.ts";
import { hasPart, isListOfObjects, partsOf, prefaced } from "./content.ts";
import type { Format, Part, Raw, Role } from "./format.ts";
import { ciphertextIn, media } from "./media.ts";
import { contentPart, payloadOf, textsOf, unknownPayload } from "./payload.ts";

const ROLES = new Map<unknown, Role>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "human"],
  ["assistant", "assistant"],
]);

function callPart(raw: Raw): Part {
  const call = raw.function ?? raw.custom ?? raw;
  // The older `function_call` has no id, and is answered by name.
  const link = raw.id ?? call.name;
  if (call === raw && !/^(function|custom)$/.test(raw.type ?? "function"))
    return { kind: "call", raw, link, ...unknownPayload(raw) };
  return { kind: "call", raw, link, texts: textsOf(call.name, call.arguments ?? call.input), media: ciphertextIn(raw) };
}

/** Fields beside `content` that reach the model. */
function fieldParts(raw: Raw): Part[] {
  const parts: Part[] = [];
  const reasoning = chatReasoning(raw);
  if (reasoning) parts.push({ kind: "reasoning", raw, ...reasoning });
  if (raw.refusal) parts.push({ kind: "text", raw, texts: textsOf(raw.refusal), media: [] });
  if (raw.images?.length) parts.push({ kind: "other", raw, ...payloadOf(raw.images) });
  if (raw.audio) parts.push({ kind: "other", raw, texts: [], media: [media("audio", raw.audio.data)] });
  if (raw.audio?.transcript && !raw.content) parts.push(contentPart({ type: "text", text: raw.audio.transcript }));
  return parts;
}

/** The `messages` of OpenAI's Chat Completions, and of the many servers that copy it. */
export const openaiChat: Format = {
  name: "openaiChat",
  provider: "openai",
  shape: "{ role, content } with the role system, developer, user, assistant, tool or function",
  rules: { results: "next messages" },

  recognises: (message) =>
    Boolean(message.tool_calls ?? message.tool_call_id ?? message.function_call) || hasPart(message, /^image_url$/),

  read(message) {
    if (message.role === "tool" || message.role === "function") {
      const link = message.role === "tool" ? message.tool_call_id : message.name;
      return { role: "tool", parts: [{ kind: "result", raw: message, link, ...payloadOf(message.content) }] };
    }
    const role = ROLES.get(message.role);
    const content = partsOf(message.content);
    const calls = message.function_call ? [message.function_call] : (message.tool_calls ?? []);
    if (!role || !content || !isListOfObjects(calls)) return undefined;
    if (role !== "assistant" && message.content == null) return undefined;
    return { role, parts: [...content.map(contentPart), ...fieldParts(message), ...calls.map(callPart)] };
  },

  // Only a result is ever replaced, and only calls are ever removed.
  withParts(message, parts) {
    if (message.role !== "assistant") return parts[0]!;
    const { tool_calls, function_call, ...rest } = message;
    const calls = tool_calls?.filter((call: Raw) => parts.includes(call));
    if (calls?.length) return { ...message, tool_calls: calls };
    return parts.includes(function_call) ? message : rest;
  },

  withResultText: (result, text) => ({ ...result, content: text }),
  withPreface: (message, text) => ({ ...message, content: prefaced(message.content, { type: "text", text }) }),
  humanMessage: (text) => ({ role: "user", content: text }),
  cacheMarkers: [openaiChatMarkers],
};
