import { MemlabError } from "@agent-memlab/core";
import { locomo, longMemEval } from "./formats/benchmarks.ts";
import { chatgpt } from "./formats/chatgpt.ts";
import { claude, refuseClaudeIndex } from "./formats/claude.ts";
import { deepSeek } from "./formats/deepseek.ts";
import { mcpGraph, mcpLines } from "./formats/mcp.ts";
import { mem0Items, mem0Output, mem0Page } from "./formats/mem0.ts";
import { memories, memoryPage } from "./formats/memories.ts";
import { messageList, messageRequest } from "./formats/messages.ts";
import { openWebUi } from "./formats/open-webui.ts";
import { slackDay, slackHistory } from "./formats/slack.ts";
import { type JsonRecord, jsonRecords } from "./json-records.ts";
import {
  type FileReading,
  type FoundMemory,
  isFields,
  type JsonFormat,
  namesOf,
  type Reader,
  type ReadOptions,
} from "./reading.ts";
import { type InputSource, refuseOversized, textOf } from "./source.ts";

/** The most particular shapes come first. */
const FORMATS = [
  deepSeek,
  chatgpt,
  claude,
  locomo,
  longMemEval,
  mcpLines,
  mcpGraph,
  mem0Page,
  slackDay,
  memories,
  memoryPage,
  mem0Items,
  messageList,
  messageRequest,
  openWebUi,
  slackHistory,
  mem0Output,
];

const MOST_DAMAGE_AT_START = 10;

function unknownShape({ value, line }: JsonRecord): MemlabError {
  const kind = Array.isArray(value) ? "a nested array" : value === null ? "null" : `a ${typeof value}`;
  const found = isFields(value)
    ? `an object with ${Object.keys(value).length === 0 ? "no fields" : `the fields ${namesOf(Object.keys(value))}`}`
    : kind;
  const message =
    `This JSON is of an unknown shape: ${found}. A memory is an object with a "text" field, or with the field ` +
    "that --text-field names. memlab import --help lists the other formats.";
  return new MemlabError("FORMAT_UNKNOWN", message, { line });
}

async function* read(
  format: JsonFormat,
  records: AsyncIterable<JsonRecord>,
  reading: FileReading,
): AsyncGenerator<FoundMemory> {
  const gathered: unknown[] = [];
  let length = 0;
  for await (const { line, value, damage } of records) {
    reading.line = line;
    if (damage && !format.skipsDamage) throw damage;
    if (damage) reading.skipDamagedLine();
    else if (!format.together) yield* format.read(value, reading);
    else {
      gathered.push(value);
      length += JSON.stringify(value).length;
      refuseOversized(length, "This list");
    }
  }
  reading.line = undefined;
  if (format.together) yield* format.read(gathered, reading);
}

/** Tells the format by the fields of the first whole record. An empty array has none. */
export async function recogniseJson(
  source: InputSource,
  head: string,
  options: ReadOptions,
): Promise<Reader | undefined> {
  let firstDamage: MemlabError | undefined;
  let firstNull: JsonRecord | undefined;
  let damagedLines = 0;
  for await (const record of jsonRecords(textOf(source, { lenient: true }), head)) {
    firstDamage ??= record.damage;
    if (record.damage && ++damagedLines > MOST_DAMAGE_AT_START) break;
    if (record.damage) continue;

    const { value } = record;
    // A null says nothing of the format, whose reader will skip or refuse it.
    if (value === null) {
      firstNull ??= record;
      continue;
    }
    const format = isFields(value) ? FORMATS.find((format) => format.matches(value, options)) : undefined;
    if (firstDamage && !format?.skipsDamage) break;
    if (!format) {
      refuseClaudeIndex(value);
      throw unknownShape(record);
    }
    // A line can be torn in the middle of a character.
    const records = (): AsyncIterable<JsonRecord> => jsonRecords(textOf(source, { lenient: format.skipsDamage }), head);
    return { format: format.format, benchmark: format.benchmark, read: (reading) => read(format, records(), reading) };
  }
  if (firstDamage) throw firstDamage;
  if (firstNull) throw unknownShape(firstNull);
  return undefined;
}
