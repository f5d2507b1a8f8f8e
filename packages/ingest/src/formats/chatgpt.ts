import { digest } from "@agent-memlab/core";
import * as z from "zod";
import { type FileReading, type FoundMemory, isFields, type JsonFormat } from "../reading.ts";
import { childrenSchema, entry, nodesOfTree, shownMessages, timeOf } from "./branch.ts";
import { eachConversation, memoryOf } from "./chat.ts";

// The export has no published schema and keeps changing, so all that may be missing is optional.
const messageSchema = z.object({
  author: z.object({ role: z.string().nullish() }).nullish(),
  create_time: z.unknown().optional(),
  recipient: z.string().nullish(),
  content: z
    .object({ content_type: z.string().nullish(), parts: z.array(z.unknown()).nullish().catch(null) })
    .nullish(),
  metadata: z
    .object({
      is_visually_hidden_from_conversation: z.unknown().optional(),
      is_thinking_preamble_message: z.unknown().optional(),
    })
    .nullish(),
});
type Message = z.infer<typeof messageSchema>;

const nodeSchema = z.object({
  parent: z.string().nullish(),
  children: childrenSchema,
  message: entry(messageSchema).optional(),
});

const conversationSchema = z.object({
  id: z.string().nullish(),
  conversation_id: z.string().nullish(),
  title: z.string().nullish(),
  create_time: z.unknown().optional(),
  current_node: z.string().nullish(),
  mapping: z.record(z.string(), entry(nodeSchema)).nullable(),
});

const REASONING = ["thoughts", "reasoning_recap"];
const SPOKEN = ["text", "multimodal_text"];

function reasonToSkip({ author, recipient, content, metadata }: Message): string | undefined {
  const type = content?.content_type ?? "text";
  if (author?.role === "tool" || (recipient ?? "all") !== "all") return "tool call or result";
  if (REASONING.includes(type) || metadata?.is_thinking_preamble_message) return "reasoning message";
  const isHidden = metadata?.is_visually_hidden_from_conversation || type.endsWith("_editable_context");
  if (isHidden || (author?.role !== "user" && author?.role !== "assistant")) return "system or hidden message";
  return SPOKEN.includes(type) ? undefined : "message that is not text";
}

/** An entity is a JSON array whose second item is a name that its sentence needs. */
function entityName(json: string): string {
  try {
    const name = JSON.parse(json)[1];
    return typeof name === "string" ? name : "";
  } catch {
    return "";
  }
}

/** The app draws citations and cards from spans of private-use characters. Older exports cite as 【3†source】. */
const withoutMarkers = (text: string): string =>
  text
    .replace(/\ue200([^\ue200\ue201]*)\ue201/g, (_, span: string) => {
      const [kind, payload = ""] = span.split("\ue202");
      return kind!.endsWith("entity") ? entityName(payload) : "";
    })
    .replace(/[\ue200-\ue206]|【[\d:]+†[^【】]*】/g, "");

function wordsOf(part: unknown): string[] {
  const words = isFields(part) && part.content_type === "audio_transcription" ? part.text : part;
  return typeof words === "string" && words !== "" ? [withoutMarkers(words)] : [];
}

function* read(conversation: z.infer<typeof conversationSchema>, reading: FileReading): Generator<FoundMemory> {
  const started = reading.date(conversation.create_time, "create_time");
  const nodes = nodesOfTree(
    conversation.mapping ?? {},
    (node) => ({ ...node, at: reading.date(node.message?.create_time || null, "a message's create_time") }),
    reading,
  );
  const shown = shownMessages(nodes, conversation.current_node, reading);
  const [first] = shown;
  if (!first) return;

  const session =
    conversation.conversation_id || conversation.id || digest(JSON.stringify({ ...first, time: timeOf(first) }));
  const chat = { session, title: conversation.title, started };
  for (const { id, message, at } of shown) {
    const reason = reasonToSkip(message);
    if (reason) {
      reading.skip(reason);
      continue;
    }
    const words = (message.content?.parts ?? []).flatMap(wordsOf).join("\n");
    yield* memoryOf({ id, speaker: message.author?.role, at, words }, chat, reading);
  }
}

const isNode = (node: unknown): boolean => isFields(node) && ("message" in node || "parent" in node);

export const chatgpt: JsonFormat = {
  format: "ChatGPT export",
  // Plenty of other JSON has a "mapping", so that alone is not enough.
  matches: (record) =>
    "mapping" in record &&
    ("current_node" in record || "create_time" in record || Object.values(record.mapping ?? {}).some(isNode)),
  read: eachConversation(conversationSchema, read),
};
