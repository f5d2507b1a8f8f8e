import { digest, MemlabError, validate } from "@agent-memlab/core";
import * as z from "zod";
import { type Found, isFields, type JsonFormat, type Reading } from "../reading.ts";
import { activeBranch } from "./branch.ts";

const messageSchema = z.object({
  uuid: z.string().nullish(),
  parent_message_uuid: z.string().nullish(),
  sender: z.string().nullish(),
  text: z.string().nullish(),
  content: z.array(z.unknown()).nullish().catch(null),
  attachments: z.array(z.unknown()).nullish(),
  created_at: z.unknown().optional(),
});

const conversationSchema = z.object({
  uuid: z.string().nullish(),
  name: z.string().nullish(),
  created_at: z.unknown().optional(),
  current_leaf_message_uuid: z.string().nullish(),
  chat_messages: z.array(messageSchema).nullable(),
});

const SPEAKERS = new Map([
  ["human", "user"],
  ["assistant", "assistant"],
]);

/** The flat `text` runs thinking into the answer and holds placeholders for tools, so it is the last resort. */
function wordsOf({ content, text }: z.infer<typeof messageSchema>, reading: Reading): string {
  if (!content?.length) return text ?? "";
  const blocks = content.filter(isFields).filter((block) => block.type === "text");
  reading.skip("thinking or tool block", content.length - blocks.length);
  return blocks.flatMap(({ text }) => (typeof text === "string" && text.trim() ? [text.trim()] : [])).join("\n\n");
}

function* read(record: unknown, reading: Reading): Generator<Found> {
  const conversation = validate(conversationSchema, record, "conversation");
  const messages = conversation.chat_messages ?? [];
  if (messages.length === 0) return reading.skip("conversation with no messages");

  const started = reading.date(conversation.created_at, "created_at");
  const ids = messages.map((message, index) => message.uuid || String(index));
  const nodes = messages.map((message, index) => {
    const at = reading.date(message.created_at, `chat_messages[${index}].created_at`);
    // Older exports have no links: each message follows the one before it.
    const parent = message.parent_message_uuid ?? ids[index - 1];
    return { id: ids[index]!, parent, message, at, time: at ? Date.parse(at) : 0 };
  });
  const branch = activeBranch(nodes, conversation.current_leaf_message_uuid);
  reading.skip("message on an abandoned branch", nodes.length - branch.length);

  const session = conversation.uuid || digest(JSON.stringify(messages[0]));
  const metadata = conversation.name ? { title: conversation.name } : undefined;
  for (const { id, message, at = started } of branch) {
    const speaker = SPEAKERS.get(message.sender?.trim().toLowerCase() ?? "");
    if (!speaker) {
      reading.skip("message from neither the user nor the assistant");
      continue;
    }
    reading.skip("attachment", message.attachments?.length ?? 0);
    const text = reading.speech(wordsOf(message, reading));
    if (text) yield { memory: { id: `${session}:${id}`, text, speaker, at, session, metadata } };
  }
}

export const claude: JsonFormat = { format: "Claude export", matches: (record) => "chat_messages" in record, read };

/** Newer downloads are only a list of links, which people take for the export itself. */
export function refuseClaudeIndex(record: unknown): void {
  if (!isFields(record) || !Array.isArray(record.data_files)) return;
  throw new MemlabError(
    "FORMAT_UNKNOWN",
    "This is the index of a Claude export, and holds no conversations. " +
      "Download the conversations zips from the export_url links in its data_files, and import those.",
  );
}
