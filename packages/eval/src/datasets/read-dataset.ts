import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MemlabError, validate } from "@agent-memlab/core";
import { jsonValues, located, unreadableFile } from "@agent-memlab/ingest";
import * as z from "zod";
import { fromBeam, fromLocomo, fromLongMemEval } from "./benchmarks.ts";
import { checkConversation, type Dataset } from "./dataset.ts";
import { fromOwnQuestions } from "./own-questions.ts";

/** Each is known by a key of its records, never by a file's name. */
const FORMATS = [
  { name: "LoCoMo", key: "qa", convert: fromLocomo },
  { name: "LongMemEval", key: "haystack_sessions", convert: fromLongMemEval },
  { name: undefined, key: "questions", convert: fromOwnQuestions },
];

const BEAM_CHAT = "chat.json";
const BEAM_PROBES = ["probing_questions.json", "probing_questions/probing_questions.json"];

// A data set is held in memory, at up to two bytes a character, and Node's heap may be as small as 2 GB.
const MOST_CHARACTERS = 400_000_000;

const optionsSchema = z.strictObject({ limit: z.int().min(1).optional() });

type FoundConversation = { file: string; benchmark: string | undefined; convert(): unknown };

/** Reads a file, a folder of JSON files, or a folder of BEAM chats. `limit` stops after that many conversations. */
export async function readDataset(path: string, options: { limit?: number } = {}): Promise<Dataset> {
  const { limit } = validate(optionsSchema, options, "options");
  const conversations: Dataset["conversations"][number][] = [];
  const names = new Set<string | undefined>();
  let characters = 0;

  for await (const { file, benchmark, convert } of conversationsAt(validate(z.string().min(1), path, "path"))) {
    try {
      conversations.push(checkConversation(convert(), conversations.length));
    } catch (error) {
      throw located(error, file);
    }
    names.add(benchmark);
    for (const { text } of conversations.at(-1)!.memories) characters += text.length;
    if (characters > MOST_CHARACTERS) throw tooLarge(path, conversations.length - 1);
    if (conversations.length === limit) break;
  }
  if (conversations.length === 0) throw unknownFormat(path);
  const [benchmark] = names.size === 1 ? names : [];
  return { name: benchmark ?? basename(resolve(path)), conversations };
}

async function* conversationsAt(path: string): AsyncGenerator<FoundConversation> {
  const entries = entriesOf(path);
  // A chat's folder is not searched further: its own probing_questions folder would pass for a chat.
  const lone = beamFilesIn(basename(path) === BEAM_CHAT ? dirname(path) : path);
  const chats = lone ? [lone] : entries.flatMap((folder) => beamFilesIn(folder) ?? []);
  if (chats.length > 0) for (const chat of chats) yield await beamChat(chat);
  else for (const file of entries) if (file === path || /\.jsonl?$/i.test(file)) yield* conversationsIn(file);
}

/** A folder's entries, with 2 before 10, or else the file itself. */
function entriesOf(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    const visible = readdirSync(path).filter((name) => !name.startsWith("."));
    return visible.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(path, name));
  } catch (cause) {
    throw unreadableFile(path, cause);
  }
}

type BeamFiles = { folder: string; probes: string };

function beamFilesIn(folder: string): BeamFiles | undefined {
  const probes = BEAM_PROBES.map((name) => join(folder, name)).find(existsSync);
  return probes === undefined ? undefined : { folder, probes };
}

async function beamChat({ folder, probes }: BeamFiles): Promise<FoundConversation> {
  const batches = await allRecordsIn(join(folder, BEAM_CHAT));
  const [questions] = await allRecordsIn(probes);
  return { file: folder, benchmark: "BEAM", convert: () => fromBeam(basename(resolve(folder)), batches, questions) };
}

const recordsIn = (file: string): AsyncIterable<unknown> =>
  jsonValues({ name: file, bytes: () => createReadStream(file) });

async function allRecordsIn(file: string): Promise<unknown[]> {
  const records = [];
  for await (const record of recordsIn(file)) records.push(record);
  return records;
}

async function* conversationsIn(file: string): AsyncGenerator<FoundConversation> {
  for await (const record of recordsIn(file)) {
    const fields: Record<string, unknown> = Object(record);
    const format = FORMATS.find(({ key }) => key in fields);
    if (!format) throw unknownFormat(file);
    yield { file, benchmark: format.name, convert: () => format.convert(fields) };
  }
}

function unknownFormat(file: string): MemlabError {
  const known = `LoCoMo, LongMemEval, a BEAM folder with ${BEAM_CHAT} and ${BEAM_PROBES[0]}`;
  const own = '{"memories": [{"id", "text"}], "questions": [{"text", "evidence"}]}';
  return new MemlabError("FORMAT_UNKNOWN", `${file}: This is no data set. Give ${known}, or JSON like ${own}.`, {
    file,
  });
}

function tooLarge(file: string, fitting: number): MemlabError {
  const message = `${file}: This holds more than ${MOST_CHARACTERS} characters. Read part of it with --limit ${fitting}.`;
  return new MemlabError("LIMIT_EXCEEDED", message, { file, limit: MOST_CHARACTERS });
}
