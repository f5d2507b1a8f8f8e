import { digest } from "@agent-memlab/core";
import * as z from "zod";
import { type Fields, type FileReading, type FoundMemory, isFields, type JsonFormat } from "../reading.ts";
import { childrenSchema, entry, nodesOfTree, shownMessages } from "./branch.ts";
import { eachConversation, memoryOf } from "./chat.ts";

const messageSchema = z.object({
  inserted_at: z.unknown().optional(),
  fragments: z.array(entry(z.object({ type: z.string().nullish(), content: z.unknown().optional() }))).nullish(),
});
type Message = z.infer<typeof messageSchema>;

const nodeSchema = z.object({ parent: z.string().nullish(), children: childrenSchema, message: entry(messageSchema) });

const conversationSchema = z.object({
  id: z.string().nullish(),
  title: z.string().nullish(),
  inserted_at: z.unknown().optional(),
  mapping: z.record(z.string(), entry(nodeSchema)).nullable(),
});

const SPEAKERS = new Map([
  ["REQUEST", "user"],
  ["RESPONSE", "assistant"],
]);
/** These point into search results, which are left out. */
const CITATION = /\[(citation|reference):\d+\]/g;

/** A message has no role. Each of its fragments says whose it is. */
function wordsBySpeaker({ fragments }: Message, reading: FileReading): Map<string, string[]> {
  const words = new Map<string, string[]>();
  if (!fragments?.length) reading.skip("message with no text");
  for (const fragment of fragments ?? []) {
    const speaker = SPEAKERS.get(fragment?.type?.trim().toUpperCase() ?? "");
    if (!speaker || typeof fragment?.content !== "string") {
      reading.skip("reasoning, search or file fragment");
      continue;
    }
    if (!words.has(speaker)) words.set(speaker, []);
    words.get(speaker)!.push(speaker === "user" ? fragment.content : fragment.content.replace(CITATION, ""));
  }
  return words;
}

function* read(conversation: z.infer<typeof conversationSchema>, reading: FileReading): Generator<FoundMemory> {
  const nodes = nodesOfTree(
    conversation.mapping ?? {},
    (node) => ({ ...node, at: reading.date(node.message?.inserted_at, "a message's inserted_at") }),
    reading,
  );
  // The export does not say which branch was showing.
  const shown = shownMessages(nodes, undefined, reading);
  const chat = {
    session: conversation.id || digest(JSON.stringify(shown.slice(0, 1))),
    title: conversation.title,
    started: reading.date(conversation.inserted_at, "inserted_at"),
  };
  for (const { id, message, at } of shown) {
    for (const [speaker, words] of wordsBySpeaker(message, reading)) {
      yield* memoryOf({ id: `${id}:${speaker}`, speaker, at, words: words.join("\n\n") }, chat, reading);
    }
  }
}

/** ChatGPT has the same tree, but its messages have an author and no fragments. */
function matches(record: Fields): boolean {
  if (!isFields(record.mapping)) return false;
  const messages = Object.values(record.mapping).flatMap((node) =>
    isFields(node) && isFields(node.message) ? [node.message] : [],
  );
  return messages.length > 0 ? messages.some((message) => "fragments" in message) : "inserted_at" in record;
}

export const deepSeek: JsonFormat = {
  format: "DeepSeek export",
  matches,
  read: eachConversation(conversationSchema, read),
};
