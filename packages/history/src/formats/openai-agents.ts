import { openaiAgentsMarkers } from "./cache-markers.ts";
import { partsOf } from "./content.ts";
import type { Format, Raw } from "./format.ts";
import { openaiResponses } from "./openai-responses.ts";

/** The Responses API spells it `call_id`. */
export const hasAgentsCallId = (item: Raw): boolean =>
  typeof item.type === "string" && item.callId != null && item.call_id == null;

/** The SDK wraps the provider's own item, and takes its id and its output out. */
function hostedCall({ providerData, name, id, arguments: args, output }: Raw): Raw {
  // Some of these types are also known by their tool's name, which lacks the ending.
  const type = String(providerData?.type ?? name).replace(/^(\w+_(search|interpreter|generation))$/, "$1_call");
  const outputField = type === "image_generation_call" ? "result" : "output";
  return { id, arguments: args, [outputField]: output, ...providerData, type };
}

/** The item as the SDK will send it, as far as pairing and prices go. */
function asResponsesItem(item: Raw): Raw {
  if (item.type === "hosted_tool_call") return hostedCall(item);
  if (typeof item.type !== "string") return item;
  const { callId, ...rest } = item;
  const { call_id, execution } = { ...item.providerData, ...item };
  return { ...rest, type: item.type.replace(/_call_result$/, "_call_output"), call_id: callId ?? call_id, execution };
}

const holdsFileInAgentsField = (part: Raw): boolean =>
  (part.type === "input_image" && "image" in part) || (part.type === "input_file" && "file" in part);

/** The `AgentInputItem` of `@openai/agents`, which is an item of Responses with some fields renamed. */
export const openaiAgents: Format = {
  name: "openaiAgents",
  provider: "openai",
  defersTools: true,
  shape: "{ role, content } with the role system, user or assistant, or an item with a type. A call has a callId",
  rules: openaiResponses.rules,

  recognises: (item) =>
    hasAgentsCallId(item) ||
    item.type === "hosted_tool_call" ||
    (typeof item.type === "string" && item.providerData != null) ||
    Boolean(partsOf(item.content)?.some(holdsFileInAgentsField)),

  read(item) {
    // Only a tool search may spell its id either way.
    if (item.call_id != null && item.callId == null && !/^tool_search_/.test(item.type)) return undefined;
    if (item.type === undefined || item.type === "message") return openaiResponses.read(item);
    const reading = openaiResponses.read(asResponsesItem(item));
    return reading && { ...reading, parts: reading.parts.map((part) => ({ ...part, raw: item })) };
  },

  withParts: openaiResponses.withParts,

  withResultText(item, text) {
    if (item.type === "function_call_result") return { ...item, output: { type: "text", text } };
    return openaiResponses.withResultText(item, text);
  },

  withPreface: openaiResponses.withPreface,
  humanMessage: openaiResponses.humanMessage,
  cacheMarkers: [openaiAgentsMarkers],
};
