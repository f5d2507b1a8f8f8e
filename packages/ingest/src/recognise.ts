import { extname } from "node:path";
import { MemlabError } from "@agent-memlab/core";
import { csvReader } from "./formats/csv.ts";
import { findHeader } from "./formats/csv-header.ts";
import { whatsAppReader } from "./formats/whatsapp.ts";
import { notesReader } from "./notes/reader.ts";
import type { Reader, ReadOptions } from "./reading.ts";
import { recogniseJson } from "./recognise-json.ts";
import { isWhatsAppChat, warningOfChat } from "./recognise-whatsapp.ts";
import { headOf, type InputSource } from "./source.ts";

const AS_TEXT = "Save it as plain text, Markdown or CSV";

/** Files that people may well try, each by its first characters. None of them should be stored as notes. */
const REFUSED: [opening: RegExp, kind: string, advice: string][] = [
  [/^%PDF-/, "a PDF", AS_TEXT],
  [/^\{\\rtf/, "rich text (RTF)", AS_TEXT],
  [/^SQLite format 3/, "a SQLite database", "If it is memlab's, run memlab export on it and import that"],
  [/^<(!doctype html|html[\s>])/i, "a web page", "From a chat export, import the zip or its conversations.json"],
  [/^<(\?xml|!doctype|svg)\s/i, "XML", AS_TEXT],
];

const NAMED_AS_JSON = [".json", ".jsonl", ".ndjson"];
const NAMED_AS_CSV = [".csv", ".tsv"];
const NAMED_AS_OTHER_DATA = [".yaml", ".yml", ".toml", ".ini", ".xml", ".html", ".htm"];

// A bracket is not enough, since notes can open with "[2024-03-05] ...", "[ ] ..." or "{{title}}". JSON behind a
// comment or a code fence counts, and so do its looser cousins: better an error than their syntax stored as notes.
const PREAMBLE = /^(?:(?:\/\/.*|```(?:jsonl?)?)\s+)*/;
const OPENS_OBJECT = /^\[*\{(["'}]|\w+:|$)/;
const OPENS_ARRAY = /^\[+(["']|(-?[\d.]+|true|false|null)?(,|\]*$))/;

function opensAsJson(opening: string): boolean {
  const bare = opening.replace(PREAMBLE, "").replace(/\s+/g, "");
  return OPENS_OBJECT.test(bare) || OPENS_ARRAY.test(bare);
}

function isBinary(head: string): boolean {
  const controls = head.match(/(?![\t-\r])\p{Cc}/gu)?.length ?? 0;
  // Text may hold the odd NUL, or a terminal's colour codes. Random bytes are one tenth control characters.
  return controls > 2 && controls > head.length / 25;
}

function refuse(kind: string, advice: string): never {
  throw new MemlabError("FORMAT_UNKNOWN", `This is ${kind}, which memlab cannot import. ${advice}.`);
}

/** Chooses a reader by content. A file's name can only make that stricter. An empty file needs no reader. */
export async function recognise(source: InputSource, options: ReadOptions): Promise<Reader | undefined> {
  const head = await headOf(source);
  const opening = head.trim();
  const extension = extname(source.name).toLowerCase();
  if (opening === "") return undefined;

  for (const [pattern, kind, advice] of REFUSED) if (pattern.test(opening)) refuse(kind, advice);
  // Before JSON, because an iPhone's "[05.03.24, 14:30:00]" opens as a list of numbers does.
  if (isWhatsAppChat(source, head)) return whatsAppReader(source);
  if (opensAsJson(opening)) return recogniseJson(source, head, options);
  if (isBinary(head)) refuse("a binary file", `${AS_TEXT}. If it is text in UTF-16, add --encoding utf-16le`);
  if (NAMED_AS_OTHER_DATA.includes(extension)) refuse(`a ${extension} file`, AS_TEXT);

  const header = findHeader(head, NAMED_AS_CSV.includes(extension), options);
  if (header) return csvReader(source, header);
  if (NAMED_AS_JSON.includes(extension)) return recogniseJson(source, head, options);
  return warningOfChat(notesReader(source), head);
}
