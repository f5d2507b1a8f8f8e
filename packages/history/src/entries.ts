import { MemlabError, messageOf } from "@agent-memlab/core";
import { isObject } from "./formats/content.ts";
import { FORMATS } from "./formats/detect.ts";
import { foreignFormatOf } from "./formats/foreign.ts";
import type { Format, Part, Raw, Reading } from "./formats/format.ts";

/** A message as the packer sees it. `index` is its place in the caller's list. */
export type MessageEntry = Reading & { index: number; message: Raw; expired?: true };

export const isToolTraffic = (part: Part): boolean => part.kind === "call" || part.kind === "result";

export const isReasoning = (part: Part): boolean => part.kind === "reasoning" || part.kind === "thinking";

/** Whether a person speaks in it. Anthropic and Gemini let their words follow tool results in one message. */
export const isHuman = ({ role, parts }: Reading): boolean =>
  role === "human" || (role === "tool" && parts.some((part) => part.kind === "text"));

export const visibleText = ({ parts }: Reading): string =>
  parts.flatMap((part) => (part.kind === "text" && part.texts[0] ? part.texts : [])).join("\n\n");

/** Another format's calls would be read as plain content, and then cut off from their results. */
function truerFormat(message: Raw, format: Format, reading: Reading | undefined): Format | undefined {
  if (reading && (format.recognises(message) || reading.parts.some(({ link }) => link != null))) return undefined;
  const other = FORMATS.find(
    (candidate) => candidate.recognises !== format.recognises && candidate.recognises(message),
  );
  return !reading || other?.read(message)?.parts.some(isToolTraffic) ? other : undefined;
}

const refusal = (index: number, problem: string, cause?: unknown): MemlabError =>
  new MemlabError("INVALID_INPUT", `messages[${index}] ${problem}.`, { field: `messages[${index}]`, cause });

/** The fields are spelt out, because adding to a spread gives objects that V8 reads slowly, in every later pass. */
function toEntry(message: Raw, index: number, { role, parts, followsUser, expires }: Reading): MessageEntry {
  return { index, message, role, parts, followsUser, expires };
}

export function readEntry(message: unknown, index: number, format: Format): MessageEntry {
  if (!isObject(message)) throw refusal(index, `must be ${format.shape}`);

  // A format of the caller's own may be written for just these messages.
  const foreign = FORMATS.some(({ read }) => read === format.read) && foreignFormatOf(message, format);
  if (foreign) throw refusal(index, `looks like ${foreign.name}, not the ${format.name} format. ${foreign.advice}`);

  let reading: Reading | undefined;
  try {
    reading = format.read(message);
  } catch (cause) {
    throw refusal(index, `must be JSON in the ${format.name} format: ${messageOf(cause).split("\n")[0]}`, cause);
  }
  const truer = truerFormat(message, format, reading);
  if (truer) throw refusal(index, `looks like the ${truer.name} format, not ${format.name}. Pass that format instead`);
  if (reading) return toEntry(message, index, reading);
  const role = typeof message.role === "string" ? `the role ${JSON.stringify(message.role.slice(0, 40))}` : "no role";
  throw refusal(index, `(with ${role}) is not in the ${format.name} format. It must be ${format.shape}`);
}

export function checkIsList(messages: unknown): asserts messages is readonly unknown[] {
  if (Array.isArray(messages)) return;
  throw new MemlabError("INVALID_INPUT", "messages must be an array of messages.", { field: "messages" });
}

/** Of all the messages, or of those from one index up to another. */
export function readEntries(messages: unknown, format: Format, from = 0, to?: number): MessageEntry[] {
  checkIsList(messages);
  return Array.from(messages.slice(from, to), (message, offset) => readEntry(message, from + offset, format));
}

/** An entry for a message that the packer made. */
export const entryOf = (message: Raw, index: number, format: Format): MessageEntry =>
  toEntry(message, index, format.read(message)!);

export function withParts(
  { message, index }: MessageEntry,
  parts: readonly Pick<Part, "raw">[],
  format: Format,
): MessageEntry {
  const raws = parts.map((part) => part.raw);
  return entryOf(format.withParts(message, raws), index, format);
}

/** The entry without some of its parts. Undefined when all that would be left is reasoning or blank text. */
export function without(entry: MessageEntry, goes: (part: Part) => boolean, format: Format): MessageEntry | undefined {
  if (!entry.parts.some(goes)) return entry;
  const left = entry.parts.filter((part) => !goes(part));
  if (left.every((part) => isReasoning(part) || (part.kind === "text" && !part.texts[0]?.trim()))) return undefined;
  return withParts(entry, left, format);
}

export const hasCompaction = ({ parts }: Reading): boolean => parts.some((part) => part.kind === "compaction");
