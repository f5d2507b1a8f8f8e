import { basename, dirname } from "node:path";
import { digest, draftNamer } from "@agent-memlab/core";
import type { FileReading, FoundMemory, Reader } from "../reading.ts";
import { type InputSource, STANDARD_INPUT, wholeText } from "../source.ts";
import { type Message, messagesIn, wordsOf } from "./whatsapp-lines.ts";

/** The name of an iPhone's chat, which says nothing of whom it is with. */
export const UNNAMED = "_chat";

/** Of a file or folder, without what zipping it or downloading it twice adds. */
export const bareName = (path: string): string => basename(path).replace(/(?<=.)( ?\(\d+\))?(\.(txt|zip))?$/i, "");

/** The file's name, or else that of the zip or folder that WhatsApp put it in. */
function sessionOf(file: string, first: Message): string {
  const [name, folder] = [bareName(file), bareName(dirname(file))];
  if (name !== UNNAMED && file !== STANDARD_INPUT) return name;
  return /whatsapp/i.test(folder)
    ? folder
    : `chat-${digest(JSON.stringify([first.moment, first.speaker, first.words]))}`;
}

async function* read(source: InputSource, reading: FileReading): AsyncGenerator<FoundMemory> {
  const text = await wholeText(source, "This chat");
  const messages = messagesIn(text);
  const first = messages[0]!;
  const above = text.split("\n", first.line - 1).filter((line) => line.trim() !== "");
  reading.skip("line above the first message", above.length);
  const session = sessionOf(source.name, first);
  const name = draftNamer();
  const sessionOfNotes = source.name === STANDARD_INPUT ? undefined : bareName(source.name);

  for (const message of messages) {
    const { speaker, moment, lines } = message;
    reading.line = message.line;
    const words = wordsOf(message);
    if (!speaker || words === "") {
      reading.skip("notice, or message with only media");
      continue;
    }
    // Named as its first line would be in notes, so that it takes that note's place if the file was once read as such.
    const { id } = name({ text: lines[0]!.trim(), session: sessionOfNotes });
    const text = reading.speech(words);
    if (text) yield { memory: { id, text, speaker, at: reading.date(moment, "The date"), session } };
  }
}

export const whatsAppReader = (source: InputSource): Reader => ({
  format: "WhatsApp chat",
  read: (reading) => read(source, reading),
});
