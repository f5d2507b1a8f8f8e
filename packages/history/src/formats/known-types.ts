import type { Raw } from "./format.ts";

/** Types whose JSON holds all that the model reads of them. The names are those of the providers' SDKs. */
const KNOWN_TYPES = [
  // OpenAI Responses
  /^(function|custom_tool|computer|local_shell|shell|apply_patch|clock|video_metadata|video_read)_call(_output)?$/,
  /^(file_search|web_search|code_interpreter|tool_search|mcp)_call$/,
  /^(tool_search_output|additional_tools|mcp_list_tools|mcp_approval_(request|response)|program(_output)?)$/,
  /^(reasoning(_deadline)?|compaction(_trigger)?|configuration_update|current_time_reminder)$/,
  // Anthropic
  /^(web_(search|fetch)|(bash_|text_editor_)?code_execution|advisor|tool_search|mcp)_tool_result$/,
  /^(document|search_result|tool_(reference|addition|removal)|mcp_tool_listing|browser_state|fallback)$/,
  // LangChain
  /^(text-plain|server_tool_call(_chunk|_result)?|tool_call_chunk|invalid_tool_call)$/,
  // The AI SDK: a file of inline text, and the kinds of its custom parts
  /^(file|tool-reference|anthropic\.(fallback|message_start))$/,
];

/** A custom part of the AI SDK goes by the name that its provider gives it. */
export const typeOf = (part: Raw): string =>
  String((part.type === "custom" && (part.kind ?? part.providerOptions?.anthropic?.type)) || part.type || "untyped");

export const isKnown = (part: Raw): boolean => KNOWN_TYPES.some((names) => names.test(typeOf(part)));
