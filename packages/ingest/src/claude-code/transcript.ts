import { jsonRecords } from "../json-records.ts";
import { type Fields, isFields } from "../reading.ts";
import { headOf, type InputSource, textOf } from "../source.ts";
import { projectAt } from "./project.ts";

/** `fields` is missing if the line is damaged. `offset` is the byte at which it starts, in UTF-8. */
export type TranscriptLine = { fields?: Fields; line: number; offset: number; isEnded: boolean };

const NEWLINE = 0x0a;
/** As the start of a text, it says that the text is JSON Lines. */
const JSON_LINES = "{}";

/** The lines from a byte on. The last may be torn, even in the middle of a character. */
export async function* linesOf(source: InputSource, start = 0): AsyncGenerator<TranscriptLine> {
  const offsets = [start];
  async function* bytes(): AsyncGenerator<Uint8Array> {
    let offset = start;
    for await (const piece of source.bytes(start)) {
      for (let at = piece.indexOf(NEWLINE); at >= 0; at = piece.indexOf(NEWLINE, at + 1)) offsets.push(offset + at + 1);
      offset += piece.length;
      yield piece;
    }
  }
  const text = textOf({ ...source, bytes }, { lenient: true });
  for await (const { value, line } of jsonRecords(text, start > 0 ? JSON_LINES : await headOf(source))) {
    yield {
      fields: isFields(value) ? value : undefined,
      line,
      offset: offsets[line - 1] ?? 0,
      isEnded: line < offsets.length,
    };
  }
}

/** By the folder in which the chat began. Later lines name wherever the assistant has gone since. */
export async function projectOf(transcript: InputSource): Promise<string | undefined> {
  for await (const { fields: { cwd } = {} } of linesOf(transcript)) {
    // An upload must not be a way to look at this machine's folders.
    if (typeof cwd === "string") return transcript.file ? projectAt(cwd) : cwd;
  }
  return undefined;
}
