import { digest } from "@agent-memlab/core";
import { withoutInlineThinking } from "@agent-memlab/history";
import * as z from "zod";
import { type Fields, type FileReading, type FoundMemory, isFields, type JsonFormat } from "../reading.ts";
import { childrenSchema, entry, type Node, nodesOfTree, shownMessages } from "./branch.ts";
import { DAMAGED_ENTRY, eachConversation, memoryOf, NOT_SPEECH } from "./chat.ts";

const messageSchema = z.object({
  id: z.string().nullish(),
  parentId: z.string().nullish(),
  childrenIds: childrenSchema,
  role: z.string().nullish(),
  content: z.unknown().optional(),
  timestamp: z.unknown().optional(),
});
type Message = z.infer<typeof messageSchema>;

const chatSchema = z.object({
  title: z.string().nullish(),
  timestamp: z.unknown().optional(),
  history: z
    .object({ currentId: z.string().nullish(), messages: z.record(z.string(), entry(messageSchema)).nullish() })
    .nullish(),
  messages: z.array(entry(messageSchema)).nullish(),
});

const conversationSchema = z.object({
  id: z.string().nullish(),
  user_id: z.unknown().optional(),
  title: z.string().nullish(),
  created_at: z.unknown().optional(),
  chat: chatSchema.nullable(),
});

/** The app folds reasoning and tool calls into the reply. A `<details>` with no such type is the model's own. */
const FOLDED_BLOCK =
  /<details\s[^<>]*?\btype=["'](?:reasoning|tool_calls|code_interpreter)["'].*?(?:<\/details>\s*|$)/gis;

function wordsOf({ content }: Message, speaker: string, reading: FileReading): string {
  const parts = Array.isArray(content) ? content.filter(isFields).filter(({ type }) => type === "text") : [];
  const words = [content, ...parts.map(({ text }) => text)].filter((text) => typeof text === "string").join("\n");
  if (speaker === "user") return words;
  reading.skip("reasoning or tool block", words.match(FOLDED_BLOCK)?.length ?? 0);
  return withoutInlineThinking(words.replace(FOLDED_BLOCK, ""));
}

/** The tree, unless it does not say which branch was showing and there is a flat copy of that branch. */
function nodesOf({ history, messages }: z.infer<typeof chatSchema>, reading: FileReading): Node<Message>[] {
  const dated = (message: Message): Pick<Node<Message>, "message" | "at"> => ({
    message,
    at: reading.date(message.timestamp || null, "a message's timestamp"),
  });
  const tree = history?.messages ?? {};
  if (Object.hasOwn(tree, history?.currentId ?? "") || !messages?.length) {
    return nodesOfTree(
      tree,
      (node) => ({ ...dated(node), parent: node.parentId, children: node.childrenIds }),
      reading,
    );
  }
  const nodes = messages.flatMap((message, index) =>
    message ? { id: message.id || `${index}`, ...dated(message) } : [],
  );
  reading.skip(DAMAGED_ENTRY, messages.length - nodes.length);
  return nodes.map((node, index) => ({ ...node, parent: nodes[index - 1]?.id }));
}

const firstAccounts = new WeakMap<FileReading, unknown>();

/** An account is a uuid of the app's own, and no name for a user. But an administrator's export holds everyone's. */
function warnOfSeveralAccounts(account: unknown, reading: FileReading): void {
  if (!account) return;
  if (!firstAccounts.has(reading)) firstAccounts.set(reading, account);
  if (firstAccounts.get(reading) === account) return;
  reading.warn("It holds the chats of several accounts, and all went to one user. Export each to keep them apart.");
}

function* read(conversation: z.infer<typeof conversationSchema>, reading: FileReading): Generator<FoundMemory> {
  warnOfSeveralAccounts(conversation.user_id, reading);
  const saved = conversation.chat ?? {};
  const shown = shownMessages(nodesOf(saved, reading), saved.history?.currentId, reading);
  const chat = {
    session:
      conversation.id || digest(JSON.stringify(shown.slice(0, 1).map(({ id, message }) => [id, message.content]))),
    title: conversation.title || saved.title,
    started: reading.date(conversation.created_at || saved.timestamp || null, "created_at"),
  };
  for (const { id, message, at } of shown) {
    const speaker = message.role?.trim().toLowerCase();
    if (speaker !== "user" && speaker !== "assistant") reading.skip(NOT_SPEECH);
    else yield* memoryOf({ id, speaker, at, words: wordsOf(message, speaker, reading) }, chat, reading);
  }
}

function matches({ chat }: Fields): boolean {
  if (!isFields(chat)) return false;
  if (isFields(chat.history) && isFields(chat.history.messages)) return true;
  const { messages } = chat;
  return Array.isArray(messages) && (messages.length === 0 || messages.some((one) => isFields(one) && "role" in one));
}

export const openWebUi: JsonFormat = {
  format: "Open WebUI export",
  matches,
  read: eachConversation(conversationSchema, read),
};
