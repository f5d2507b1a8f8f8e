// How each provider spells a cache marker, and which parts can take one.
import { isObject, partsOf } from "./content.ts";
import type { CacheMarkers, Raw } from "./format.ts";
import { langchainFields, withFields } from "./langchain-fields.ts";

/** Anthropic refuses a request with more, and OpenAI writes no more. */
export const MAX_CACHE_MARKERS = 4;

/** Messages, parts or tools, and all the parts inside them. */
function nested(value: unknown): Raw[] {
  if (Array.isArray(value)) return value.flatMap(nested);
  return isObject(value) ? [value, ...nested([value.content, value.source, value.output, value.value])] : [];
}

const finder =
  (markerOf: (part: Raw) => Raw | undefined): CacheMarkers["in"] =>
  (value) =>
    nested(value).flatMap((part) => markerOf(part) ?? []);

/** Marks the last part in `message[field]` that can take a marker. Blank text never can. */
function markLastPart(message: Raw, types: RegExp, mark: (part: Raw) => Raw, field = "content"): Raw | undefined {
  const parts = partsOf(message[field]) ?? [];
  const position = parts.findLastIndex((part) => types.test(part.type) && part.text?.trim() !== "");
  return position < 0 ? undefined : { ...message, [field]: parts.with(position, mark(parts[position]!)) };
}

/** Anthropic refuses a marker that lives five minutes ahead of one that lives an hour. */
const ephemeral = (later: readonly Raw[]): Raw => ({
  type: "ephemeral",
  ...(later.some(({ ttl }) => ttl === "1h") && { ttl: "1h" }),
});

const ANTHROPIC_BLOCKS = /^(text|image|document|search_result|container_upload|compaction)$|tool_(use|result)$/;

export const anthropicMarkers: CacheMarkers = {
  in: finder((block) => block.cache_control),
  add(message, later) {
    if (message.clear_at === "next_user_message") return undefined;
    return markLastPart(message, ANTHROPIC_BLOCKS, (block) => ({ ...block, cache_control: ephemeral(later) }));
  },
};

/** An application that marks each new turn soon has too many. The oldest go, because a later one covers them. */
export function withinAnthropicMarkerLimit(messages: Raw[], beside: unknown[]): Raw[] {
  let surplus = anthropicMarkers.in([messages, beside]).length - MAX_CACHE_MARKERS;
  const unmark = (block: Raw): Raw => {
    if (surplus <= 0 || anthropicMarkers.in(block).length === 0) return block;
    const copy: Raw = Array.isArray(block.content) ? { ...block, content: block.content.map(unmark) } : { ...block };
    if (copy.cache_control && surplus-- > 0) delete copy.cache_control;
    return copy;
  };
  return messages.map(unmark);
}

const openaiBreakpoints = finder((part) => part.prompt_cache_breakpoint);
const withBreakpoint = (part: Raw): Raw => ({ ...part, prompt_cache_breakpoint: { mode: "explicit" } });

export const openaiChatMarkers: CacheMarkers = {
  in: openaiBreakpoints,
  add(message) {
    // The older `function` message holds only a string.
    if (message.role === "function") return undefined;
    return markLastPart(message, /^(text|image_url|input_audio|file)$/, withBreakpoint);
  },
};

/** Only what the application wrote can take one, and nothing that the model did. */
export const openaiResponsesMarkers: CacheMarkers = {
  in: openaiBreakpoints,
  add(item) {
    const isOutput = /^(function|custom_tool)_call_output$/.test(item.type);
    if (!isOutput && !["system", "developer", "user"].includes(item.role)) return undefined;
    const field = isOutput ? "output" : "content";
    const parts = typeof item[field] === "string" ? [{ type: "input_text", text: item[field] }] : item[field];
    return markLastPart({ ...item, [field]: parts }, /^input_(text|image|file)$/, withBreakpoint, field);
  },
};

/** As for Responses, but a system message holds only a string. */
export const openaiAgentsMarkers: CacheMarkers = {
  in: finder((part) => part.promptCacheBreakpoint),
  add(item) {
    if (item.type !== "function_call_result" && item.role !== "user") return undefined;
    const field = item.role === "user" ? "content" : "output";
    const text = item[field]?.type === "text" ? item[field].text : item[field];
    const parts = typeof text === "string" ? [{ type: "input_text", text }] : text;
    const mark = (part: Raw): Raw => ({ ...part, promptCacheBreakpoint: { mode: "explicit" } });
    return markLastPart({ ...item, [field]: parts }, /^input_(text|image|file)$/, mark, field);
  },
};

/**
 * Anthropic's, where `ChatAnthropic` passes one on. It drops one on a reply of standard blocks, and would put one on a
 * tool's message inside the result, not on it.
 */
export const langchainMarkers: CacheMarkers = {
  in: (value) =>
    [value].flat(2).flatMap((item) => anthropicMarkers.in(isObject(item) ? langchainFields(item) : undefined)),
  add(message, later) {
    const { type, content, response_metadata } = langchainFields(message);
    if (type === "tool" || type === "function") return undefined;
    if (type === "ai" && response_metadata?.output_version === "v1") return undefined;
    const mark = (block: Raw): Raw => ({ ...block, cache_control: ephemeral(later) });
    const marked = markLastPart({ content }, /^(text|image_url|image|file|document|tool_use)$/, mark);
    return marked && withFields(message, marked);
  },
};

/** A system message holds only a string, so it takes the options itself. */
function addProviderOptions(message: Raw, types: RegExp, provider: string, options: Raw): Raw | undefined {
  const mark = ({ providerOptions, ...rest }: Raw): Raw => ({
    ...rest,
    providerOptions: { ...providerOptions, [provider]: { ...providerOptions?.[provider], ...options } },
  });
  if (message.role !== "system") return markLastPart(message, types, mark);
  return message.content === "" || message.providerOptions?.anthropic?.clearAt === "next_user_message"
    ? undefined
    : mark(message);
}

/** Each provider reads its own options alone, so both kinds are placed. */
export const aiSdkMarkers: readonly CacheMarkers[] = [
  {
    in: finder(({ providerOptions: options }) => options?.anthropic?.cacheControl ?? options?.anthropic?.cache_control),
    add: (message, later) =>
      addProviderOptions(message, /^(text|image|file|tool-call|tool-result)$/, "anthropic", {
        cacheControl: ephemeral(later),
      }),
  },
  {
    in: finder(({ providerOptions }) => providerOptions?.openai?.promptCacheBreakpoint),
    add(message) {
      // The Responses provider drops a marker on a reply, or on a result that is a list of parts.
      const isDropped = message.role === "assistant" || partsOf(message.content)?.at(-1)?.output?.type === "content";
      const options = { promptCacheBreakpoint: { mode: "explicit" } };
      return isDropped ? undefined : addProviderOptions(message, /^(text|image|file|tool-result)$/, "openai", options);
    },
  },
];
