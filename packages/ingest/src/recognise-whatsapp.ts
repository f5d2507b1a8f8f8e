// Tells a WhatsApp chat from notes that have dated lines.
import { extname } from "node:path";
import { DateReader } from "./dates.ts";
import { bareName, UNNAMED } from "./formats/whatsapp.ts";
import { type Message, messagesIn } from "./formats/whatsapp-lines.ts";
import type { Reader } from "./reading.ts";
import { asTyped, type InputSource } from "./source.ts";

const WRITTEN_BY_THE_APP = /end-to-end encrypted|<Media omitted>|<attached: |\u200e\p{L}+ omitted/iu;
/** What opens a line in a log or a list of jobs, where a chat has a name. */
const LABEL = /^(to ?do|done|note|idea|reminder|info|warn|warning|error|debug)$/i;
const QUICK_REPLY = 15 * 60_000;
const NAMED_AS_NO_CHAT = /^\.(md|markdown|[ct]sv|jsonl?)$/i;
const LAST_LINE_TO_OPEN = 3;

/** In milliseconds, with the day first: only the gap between two messages of one day matters here. */
function roughTimeOf({ moment }: Message): number {
  try {
    return Date.parse(new DateReader().read(moment, "date")!);
  } catch {
    return Number.NaN;
  }
}

/** A diary can have lines such as "05/03/2024, 14:30 - Dentist: bring the card". But no one answers them. */
function isConversation(spoken: Message[]): boolean {
  if (spoken.filter(({ speaker }) => LABEL.test(speaker!)).length > spoken.length / 4) return false;
  return spoken.slice(1).some((message, index) => {
    const before = spoken[index]!;
    return message.speaker !== before.speaker && Math.abs(roughTimeOf(message) - roughTimeOf(before)) <= QUICK_REPLY;
  });
}

/** `head` is the start of the file. A chat opens with a message, or has no more than a title above one. */
export function isWhatsAppChat(source: InputSource, head: string): boolean {
  if (NAMED_AS_NO_CHAT.test(extname(source.name))) return false;
  const messages = messagesIn(asTyped(head).trimStart());
  if (messages.length === 0 || messages[0]!.line > LAST_LINE_TO_OPEN) return false;

  const spoken = messages.filter(({ speaker }) => speaker);
  const name = bareName(source.name);
  const isNamed = name === UNNAMED || /whatsapp/i.test(name);
  return (
    messages.some(({ lines }) => WRITTEN_BY_THE_APP.test(lines[0]!)) ||
    (isNamed && spoken.length > 0) ||
    (spoken.length > messages.length / 2 && isConversation(spoken))
  );
}

/** Looser than a message's opening, to catch the spellings that are not known. */
const LIKE_A_MESSAGE =
  /^\P{L}{0,3}\p{Nd}+[./-] ?\p{Nd}+[./-].{1,30}\p{Nd}[:.]\p{Nd}{2}.{0,15}(\]| -|:) [^:\n]{1,60}: |^\[\d\d?:\d\d.{1,25}\] [^:\n]{1,60}: /gmu;

/** The reader of notes, with a warning if they may be a chat that was not recognised. */
export function warningOfChat(notes: Reader, head: string): Reader {
  if ((head.match(LIKE_A_MESSAGE)?.length ?? 0) < 2) return notes;
  return {
    ...notes,
    read(reading) {
      reading.warn(
        "Some lines look like a WhatsApp chat, but were stored as notes, with no speaker or date. A chat is read from " +
          'a .txt with "WhatsApp" in its name that opens with a line like "25/03/2024, 14:30 - Ann: Hello".',
      );
      return notes.read(reading);
    },
  };
}
