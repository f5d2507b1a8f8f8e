import { openaiResponsesMarkers } from "./cache-markers.ts";
import { hasPart, partsOf, prefaced } from "./content.ts";
import type { Format, Part, Raw, Reading } from "./format.ts";
import { isKnown } from "./known-types.ts";
import { openaiChat } from "./openai-chat.ts";
import { contentPart, payloadOf, textsOf } from "./payload.ts";

const CLIENT_CALL = /^(function|custom_tool|computer|local_shell|shell|apply_patch)_call(_output)?$/;
/** Items that stay in force after their turn. */
const STANDING = /^(additional_tools|configuration_update|compaction|compaction_trigger)$/;

/** Whether the application runs the call, and so must answer it. A tool search may be run by either side. */
const runsOnClient = (item: Raw): boolean => CLIENT_CALL.test(item.type) || item.execution === "client";

function resultPart(item: Raw): Part {
  const link = item.call_id ?? item.approval_request_id ?? (item.type === "local_shell_call_output" ? item.id : null);
  const optional = link === null || !(runsOnClient(item) || item.type === "mcp_approval_response");
  const payload = payloadOf(isKnown(item) ? (item.output ?? item) : item);
  return { kind: "result", raw: item, link: link ?? undefined, optional, ...payload };
}

function outputPart(item: Raw): Part {
  const part = contentPart(item);
  if (item.type === "reasoning") return { ...part, kind: "reasoning" };
  if (item.type === "mcp_approval_request") return { ...part, kind: "call", link: item.id, optional: true };
  if (item.approval_request_id) return { ...part, kind: "result", link: item.approval_request_id, optional: true };
  if (item.call_id == null) return part;
  const texts = item.name && isKnown(item) ? textsOf(item.name, item.arguments ?? item.input) : part.texts;
  return { ...part, texts, kind: "call", link: item.call_id, optional: !runsOnClient(item) };
}

function readItem(item: Raw): Reading {
  if (STANDING.test(item.type)) {
    return {
      role: "system",
      parts: [{ ...contentPart(item), kind: item.type === "compaction" ? item.type : "other" }],
    };
  }
  return /_output$|^mcp_approval_response$/.test(item.type)
    ? { role: "tool", parts: [resultPart(item)] }
    : { role: "assistant", parts: [outputPart(item)] };
}

/** The `input` of OpenAI's Responses, where each call, output and piece of reasoning is an item of its own. */
export const openaiResponses: Format = {
  name: "openaiResponses",
  provider: "openai",
  defersTools: true,
  shape: "{ role, content } with the role system, developer, user or assistant, or an item with a type",
  rules: { results: "anywhere", needsCurrentTurn: true, reasoningLeads: true },

  recognises: (item) =>
    (typeof item.type === "string" && /^(reasoning|compaction|item_reference)$|_call(_output)?$/.test(item.type)) ||
    hasPart(item, /^(input_(text|image|file)|output_text)$/),

  read(item) {
    if (typeof item.type === "string" && item.type !== "message") return readItem(item);
    // A reference may leave out its type.
    if (!("role" in item) && typeof item.id === "string") return readItem({ ...item, type: "item_reference" });
    if (item.content == null || !partsOf(item.content)) return undefined;
    const reading = openaiChat.read({ role: item.role, content: item.content });
    return reading?.role === "tool" ? undefined : reading;
  },

  // Every item that can be rebuilt is its own only part.
  withParts: (_item, parts) => parts[0]!,

  withResultText(item, text) {
    if (item.type === "shell_call_output") {
      return { ...item, output: [{ ...item.output.at(-1), stdout: text, stderr: "" }] };
    }
    const holdsText = typeof item.output === "string" || Array.isArray(item.output);
    return holdsText ? { ...item, output: text } : undefined;
  },

  withPreface: (item, text) => ({ ...item, content: prefaced(item.content, { type: "input_text", text }) }),
  humanMessage: (text) => ({ role: "user", content: text }),
  cacheMarkers: [openaiResponsesMarkers],
};
