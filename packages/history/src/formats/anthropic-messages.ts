import { hasPart, isObject, partsOf, prefaced } from "./content.ts";
import type { Format, Part, Raw } from "./format.ts";
import { contentPart, payloadOf, reasoningPayload, textsOf } from "./payload.ts";

const MAX_CACHE_MARKERS = 4;

function readBlock(raw: Raw): Part {
  switch (raw.type) {
    case "thinking":
    case "redacted_thinking":
      return { kind: "thinking", raw, ...reasoningPayload(raw.thinking, raw.signature ?? raw.data) };
    case "tool_use":
    case "server_tool_use":
    case "mcp_tool_use": {
      const optional = raw.type !== "tool_use";
      return { kind: "call", raw, link: raw.id, optional, texts: textsOf(raw.name, raw.input), media: [] };
    }
    case "tool_result":
      return { kind: "result", raw, link: raw.tool_use_id, ...payloadOf(raw.content) };
    case "compaction":
      // One with no content failed, and the server ignores it.
      return { ...contentPart(raw), kind: raw.content ? "compaction" : "other" };
    default:
      if (raw.tool_use_id) return { ...contentPart(raw), kind: "result", link: raw.tool_use_id, optional: true };
      return contentPart(raw);
  }
}

/** Counts the markers on a block or a list of them, and on the blocks inside. */
function markersIn(blocks: unknown): number {
  if (Array.isArray(blocks)) return blocks.reduce((sum, block) => sum + markersIn(block), 0);
  return isObject(blocks) ? (blocks.cache_control ? 1 : 0) + markersIn(blocks.content) : 0;
}

/** An application that marks each new turn soon has too many. The oldest go, because a later one covers them. */
function withinMarkerLimit(messages: Raw[], beside: unknown[]): Raw[] {
  let surplus = markersIn([messages, beside]) - MAX_CACHE_MARKERS;
  const unmark = (block: Raw): Raw => {
    if (surplus <= 0 || markersIn(block) === 0) return block;
    const copy: Raw = Array.isArray(block.content) ? { ...block, content: block.content.map(unmark) } : { ...block };
    if (copy.cache_control && surplus-- > 0) delete copy.cache_control;
    return copy;
  };
  return messages.map(unmark);
}

/** The `messages` of Anthropic's Messages API. */
export const anthropicMessages: Format = {
  name: "anthropicMessages",
  provider: "anthropic",
  defersTools: true,
  shape: "{ role, content } with the role user, assistant or system",
  rules: { results: "next message", opensOnHuman: true },

  recognises: (message) => hasPart(message, /tool_use$|tool_result$|thinking$|^(document|compaction)$/),

  read({ role, content, clear_at }) {
    const parts = partsOf(content)?.map(readBlock);
    if (parts && role === "system")
      return { role, parts, followsUser: true, expires: clear_at === "next_user_message" };
    if (!parts || content == null) return undefined;
    if (role === "user") return { role: parts.some((part) => part.kind === "result") ? "tool" : "human", parts };
    return role === "assistant" ? { role, parts } : undefined;
  },

  withParts: (message, content) => ({ ...message, content }),
  withResultText: (result, text) => (result.type === "tool_result" ? { ...result, content: text } : undefined),

  withPreface(message, text) {
    const mustLead = partsOf(message.content)!.findLastIndex(({ type }) => /^(tool_result|compaction)$/.test(type));
    return { ...message, content: prefaced(message.content, { type: "text", text }, mustLead + 1) };
  },

  humanMessage: (text) => ({ role: "user", content: text }),
  withinLimits: withinMarkerLimit,
};
