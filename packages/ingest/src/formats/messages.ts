import { digest, MemlabError } from "@agent-memlab/core";
import { detectFormat, langchainFields, langchainMessages, type SpokenTurn, spokenTurns } from "@agent-memlab/history";
import { type Fields, type FileReading, type FoundMemory, isFields, type JsonFormat } from "../reading.ts";
import { DAMAGED_ENTRY } from "./chat.ts";
import { asName, NAMES, valueNamed } from "./fields.ts";

/** Where a saved request keeps its messages: most APIs, then OpenAI's Responses, then Gemini. */
const LIST_FIELDS = ["messages", "input", "contents"];

/** Undoes what applications do to what they save: roles in capitals, AI SDK UI messages, LangChain's wrapping. */
function asSent(message: unknown): unknown {
  if (isFields(message) && langchainMessages.recognises(message)) return langchainFields(message);
  if (!isFields(message) || typeof message.role !== "string") return message;
  const role = message.role.trim().toLowerCase();
  const { parts, ...rest } = message;
  const isUiMessage = Array.isArray(parts) && parts.some((part) => isFields(part) && "type" in part);
  return isUiMessage ? { ...rest, role, content: parts.filter((part) => part?.type === "text") } : { ...message, role };
}

/** Much else has a "role" or "parts", so a message must also have something in it, or be an item with a type. */
function isMessage(message: unknown): boolean {
  if (!isFields(message) || !detectFormat([asSent(message)])) return false;
  // A log has lines of the type "system" or "tool" too.
  if (langchainMessages.recognises(message)) {
    const { type, content, additional_kwargs } = langchainFields(message);
    return content != null && (additional_kwargs != null || type === "human" || type === "ai");
  }
  const hasText = Array.isArray(message.parts) && message.parts.some((part) => typeof part?.text === "string");
  return (
    hasText ||
    "type" in message ||
    ("role" in message && ["content", "parts", "tool_calls"].some((field) => field in message))
  );
}

const listIn = (request: Fields): unknown[] | undefined =>
  LIST_FIELDS.map((field) => request[field]).find((list) => Array.isArray(list));

const fingerprint = (before: string, { role, written }: SpokenTurn): string => digest(`${before} ${role} ${written}`);

function* read(saved: unknown[], request: Fields, reading: FileReading): Generator<FoundMemory> {
  const messages = saved.filter(isFields).map(asSent);
  reading.skip(DAMAGED_ENTRY, saved.length - messages.length);
  if (messages.length === 0) return reading.skip("conversation with no messages");
  const format = detectFormat(messages);
  if (!format) throw new MemlabError("FORMAT_UNKNOWN", "These messages are in no known format.");
  const turns = spokenTurns(messages, format);
  reading.skip("system, tool, reasoning or empty message", messages.length - turns.length);

  // Messages have no ids, and file names repeat. So a chat is known by its first exchange, and a turn by all that
  // led up to it: the same chat saved again later adds only its new turns, and another chat overwrites nothing.
  const chat = turns.slice(0, 2).reduce(fingerprint, "");
  let soFar = chat;
  for (const turn of turns) {
    soFar = fingerprint(soFar, turn);
    const text = reading.speech(turn.text);
    if (!text) continue;
    const message = messages[turn.index] as Fields;
    // Providers use some of these names for objects of their own.
    const given = (names: string[]): unknown =>
      [message, request]
        .map((fields) => valueNamed(fields, names))
        .find((value) => value !== undefined && typeof value !== "object");
    const at = reading.date(given(NAMES.at), `the time of messages[${turn.index}]`);
    const session = asName(given(NAMES.session)) ?? `chat-${chat}`;
    const memory = {
      id: digest(JSON.stringify([soFar, at, session])),
      text,
      speaker: turn.name ?? turn.role,
      at,
      session,
    };
    yield { memory, owner: asName(given(["userid"])) };
  }
}

/** An array of messages, or one message to a line, in any format that `packHistory` knows. */
export const messageList: JsonFormat = {
  format: "saved messages",
  matches: isMessage,
  together: true,
  read: (messages, reading) => read(messages as unknown[], {}, reading),
};

/** Whole requests, each a chat of its own. */
export const messageRequest: JsonFormat = {
  format: "saved messages",
  matches: (request) => listIn(request)?.some(isMessage) ?? false,
  read(request, reading) {
    if (!isFields(request)) {
      reading.skip(DAMAGED_ENTRY);
      return [];
    }
    const messages = listIn(request);
    if (messages) return read(messages, request, reading);
    throw new MemlabError("INVALID_INPUT", 'This record has no list of "messages", as the first one has.');
  },
};
