import { digest, MemlabError } from "@agent-memlab/core";
import * as z from "zod";
import { type FileReading, type FoundMemory, isFields, type JsonFormat } from "../reading.ts";
import { entry, type Node, shownMessages } from "./branch.ts";
import { DAMAGED_ENTRY, eachConversation, memoryOf, NOT_SPEECH } from "./chat.ts";

const messageSchema = z.object({
  uuid: z.string().nullish(),
  parent_message_uuid: z.string().nullish(),
  sender: z.string().nullish(),
  text: z.string().nullish(),
  content: z.array(z.unknown()).nullish().catch(null),
  attachments: z.array(z.unknown()).nullish(),
  created_at: z.unknown().optional(),
});
type Message = z.infer<typeof messageSchema>;

const conversationSchema = z.object({
  uuid: z.string().nullish(),
  name: z.string().nullish(),
  created_at: z.unknown().optional(),
  current_leaf_message_uuid: z.string().nullish(),
  chat_messages: z.array(entry(messageSchema)).nullable(),
});

const SPEAKERS = new Map([
  ["human", "user"],
  ["assistant", "assistant"],
]);
const SPOKEN: unknown[] = ["text", "voice_note"];
const ROOT = "00000000-0000-4000-8000-000000000000";
/** The app makes an attachment of a long paste, and gives it no name or one such as paste-2.txt or "Pasted text". */
const PASTE_NAME = /^(|pasted?[\s\d()_-]*(\.txt)?|pasted[\s_-](text|content).*)$/i;

/** The flat `text` runs thinking into the answer and holds placeholders for tools, so it is the last resort. */
function wordsOf({ content, text }: Message, reading: FileReading): string {
  if (!content?.length) return text ?? "";
  const blocks = content.filter(isFields).filter((block) => SPOKEN.includes(block.type));
  reading.skip("thinking or tool block", content.length - blocks.length);
  return blocks.flatMap(({ text }) => (typeof text === "string" && text.trim() ? [text.trim()] : [])).join("\n\n");
}

/** The text of an attachment that the person pasted. An uploaded file is not something that they said. */
function pastedText(attachment: unknown): string | undefined {
  if (!isFields(attachment) || typeof attachment.extracted_content !== "string") return undefined;
  const name = attachment.file_name ?? "";
  return typeof name === "string" && PASTE_NAME.test(name.trim()) ? attachment.extracted_content : undefined;
}

function nodesOf(messages: (Message | null)[], reading: FileReading): Node<Message>[] {
  const known = new Set([ROOT, ...messages.map((message) => message?.uuid)]);
  const nodes: Node<Message>[] = [];
  for (const [index, message] of messages.entries()) {
    if (!message) {
      reading.skip(DAMAGED_ENTRY);
      continue;
    }
    // Older exports have no links, and a link to a damaged entry leads nowhere. Then it follows the message before it.
    const link = message.parent_message_uuid;
    const isLinked = link != null && (known.has(link) || messages[index - 1] !== null);
    const at = reading.date(message.created_at, `chat_messages[${index}].created_at`);
    nodes.push({ id: message.uuid || String(index), parent: isLinked ? link : nodes.at(-1)?.id, message, at });
  }
  return nodes;
}

function* read(conversation: z.infer<typeof conversationSchema>, reading: FileReading): Generator<FoundMemory> {
  const nodes = nodesOf(conversation.chat_messages ?? [], reading);
  const shown = shownMessages(nodes, conversation.current_leaf_message_uuid, reading);
  if (shown.length === 0) return;

  const chat = {
    session: conversation.uuid || digest(JSON.stringify(nodes[0]!.message)),
    title: conversation.name,
    started: reading.date(conversation.created_at, "created_at"),
  };
  for (const { id, message, at } of shown) {
    const speaker = SPEAKERS.get(message.sender?.trim().toLowerCase() ?? "");
    if (!speaker) {
      reading.skip(NOT_SPEECH);
      continue;
    }
    const attachments = message.attachments ?? [];
    const pastes = attachments.flatMap((attachment) => pastedText(attachment) ?? []);
    reading.skip("attachment", attachments.length - pastes.length);
    // Each is a memory of its own, so that a long one does not bury the question that came with it.
    for (const [index, words] of pastes.entries()) {
      yield* memoryOf({ id: `${id}:paste-${index + 1}`, speaker, at, words }, chat, reading);
    }
    const words = wordsOf(message, reading);
    if (words || pastes.length === 0) yield* memoryOf({ id, speaker, at, words }, chat, reading);
  }
}

export const claude: JsonFormat = {
  format: "Claude export",
  matches: (record) => "chat_messages" in record,
  read: eachConversation(conversationSchema, read),
};

/** Newer downloads are only a list of links, which people take for the export itself. */
export function refuseClaudeIndex(record: unknown): void {
  if (!isFields(record) || !Array.isArray(record.data_files)) return;
  throw new MemlabError(
    "FORMAT_UNKNOWN",
    "This is the index of a Claude export, and holds no conversations. " +
      "Download the conversations zips from the export_url links in its data_files, and import those.",
  );
}
