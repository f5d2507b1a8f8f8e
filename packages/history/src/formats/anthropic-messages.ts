import { anthropicMarkers, withinAnthropicMarkerLimit } from "./cache-markers.ts";
import { hasPart, partsOf, prefaced } from "./content.ts";
import type { Format, Part, Raw } from "./format.ts";
import { contentPart, payloadOf, reasoningPayload, textsOf } from "./payload.ts";

export function readBlock(raw: Raw): Part {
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
    const expires = clear_at === "next_user_message";
    if (parts && role === "system") return { role, parts, followsUser: true, expires };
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
  withinLimits: withinAnthropicMarkerLimit,
  cacheMarkers: [anthropicMarkers],
};
