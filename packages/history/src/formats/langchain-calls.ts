// LangChain lists a reply's calls in `tool_calls`, and keeps copies of them in the provider's own shapes.
import { isListOfObjects } from "./content.ts";
import type { Part, Raw } from "./format.ts";
import { textsOf } from "./payload.ts";

const CALL_BLOCK = /^(tool_use|tool_call(_chunk)?|invalid_tool_call|input_json_delta|function_?[cC]all)$/;

const listOf = (value: unknown): Raw[] => (isListOfObjects(value) ? value : []);

function isCopyOf(call: Raw, copy: Raw): boolean {
  const id = copy.call_id ?? copy.id ?? copy.functionCall?.id;
  // Gemini's have no id.
  return id == null ? (copy.functionCall ?? copy).name === call.name : id === call.id;
}

const isCopy = (block: Raw, calls: readonly Raw[]): boolean =>
  CALL_BLOCK.test(block.type) && (block.type === "input_json_delta" || calls.some((call) => isCopyOf(call, block)));

export const callPart = (raw: Raw, optional?: boolean): Part => ({
  kind: "call",
  raw,
  link: raw.id,
  optional,
  texts: textsOf(raw.name, raw.args),
  media: [],
});

/** A call whose arguments could not be parsed may be answered with an error, or not at all. */
export const callParts = ({ tool_calls, invalid_tool_calls }: Raw): Part[] => [
  ...listOf(tool_calls).map((call) => callPart(call)),
  ...listOf(invalid_tool_calls).map((call) => callPart(call, true)),
];

/** Tells whether a block of content only repeats one of the calls, and so is not sent or counted again. */
export function repeatsCall(fields: Raw): (block: Raw) => boolean {
  const calls = callParts(fields).map(({ raw }) => raw);
  return (block) => isCopy(block, calls);
}

/** The fields that change when only these parts stay. A provider would send a copy of a call that was left behind. */
export function keepingParts(fields: Raw, kept: readonly Raw[]): Raw {
  const { content, tool_calls, tool_call_chunks, additional_kwargs: extra, response_metadata: metadata } = fields;
  const gone = listOf(tool_calls).filter((call) => !kept.includes(call));
  const stays = (copy: Raw): boolean => !gone.some((call) => isCopyOf(call, copy));
  const isRepeat = repeatsCall(fields);
  const changed: Raw = {};
  if (Array.isArray(content)) {
    changed.content = content.filter((block) => (isRepeat(block) ? stays(block) : kept.includes(block)));
  }
  if (gone.length === 0) return changed;

  changed.tool_calls = tool_calls.filter((call: Raw) => kept.includes(call));
  if (tool_call_chunks) changed.tool_call_chunks = listOf(tool_call_chunks).filter(stays);
  if (extra?.tool_calls) {
    const { tool_calls: copies, ...rest } = extra;
    const left = listOf(copies).filter(stays);
    changed.additional_kwargs = left.length > 0 ? { ...rest, tool_calls: left } : rest;
  }
  if (isListOfObjects(metadata?.output)) {
    changed.response_metadata = { ...metadata, output: metadata.output.filter(stays) };
  }
  return changed;
}
