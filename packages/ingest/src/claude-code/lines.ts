// The transcript has no published schema, and gains new types of line often. All that is not known speech is passed over.
import { type Fields, isFields } from "../reading.ts";

export type Speech = { speaker: "user" | "assistant"; text: string };

/** Claude Code wraps what it adds to the person's side of the chat in these. */
const ADDED =
  /<(system-reminder|(?:local-)?command-[a-z]+|bash-(?:input|stdout|stderr)|ide_[a-z_]+|task-notification|teammate-message|tick|[a-z-]+-hook)(?: [^<>]*)?>[\s\S]*?(<\/\1>|$)/g;
const INTERRUPTED = /^\[Request interrupted by user[^\]]*\]/;

/** A tag that is never closed was typed by the person. */
export const ownWords = (text: string): string =>
  text
    .replace(ADDED, (whole, _tag, closing) => (closing ? "" : whole))
    .trim()
    .replace(INTERRUPTED, "")
    .trim();

const blocksIn = (content: unknown): Fields[] =>
  Array.isArray(content) ? content.filter(isFields) : [{ type: "text", text: content }];

const textIn = (blocks: readonly Fields[], clean: (text: string) => string): string =>
  blocks
    .map(({ type, text }) => (type === "text" && typeof text === "string" ? clean(text) : ""))
    .filter(Boolean)
    .join("\n\n");

function prompt(content: unknown, { origin, isMeta }: Fields): Speech | undefined {
  const blocks = blocksIn(content);
  const isTyped = !isMeta && (!isFields(origin) || origin.kind === "human");
  if (!isTyped || blocks.some(({ type }) => type === "tool_result")) return undefined;
  return { speaker: "user", text: textIn(blocks, ownWords) };
}

function anySpeech(line: Fields): Speech | undefined {
  const { type, message, attachment } = line;
  // What the person types while a reply is under way.
  if (
    isFields(attachment) &&
    attachment.type === "queued_command" &&
    (attachment.commandMode ?? "prompt") === "prompt"
  ) {
    return prompt(attachment.prompt, attachment);
  }
  if (!isFields(message)) return undefined;
  if (type === "user") return prompt(message.content, line);
  // Claude Code writes its own notices as replies of this model.
  if (type !== "assistant" || message.model === "<synthetic>" || line.isApiErrorMessage) return undefined;
  return { speaker: "assistant", text: textIn(blocksIn(message.content), (text) => text.trim()) };
}

/** What the person or the assistant said to the other on this line, if anything. */
export function speechIn(line: Fields): Speech | undefined {
  const speech = line.isSidechain || line.isCompactSummary ? undefined : anySpeech(line);
  return speech?.text ? speech : undefined;
}

/** The model no longer has what came before such a line. */
export const isCompaction = (line: Fields): boolean =>
  !line.isSidechain && (line.subtype === "compact_boundary" || line.isCompactSummary === true);

/** Whether the line could only be from a transcript. */
export function isTranscriptLine(line: Fields): boolean {
  if (typeof line.type !== "string" || "text" in line || "role" in line) return false;
  const isLinked = "uuid" in line && ("parentUuid" in line || ("sessionId" in line && isFields(line.message)));
  return isLinked || ["file-history-snapshot", "queue-operation"].includes(line.type) || "leafUuid" in line;
}
