import { LEDGERS_FIELD, MemlabError, nameSchema, takeLedgers, validate } from "@agent-memlab/core";
import * as z from "zod";
import {
  type Fields,
  type FileReading,
  type FoundMemory,
  isFields,
  type JsonFormat,
  type ReadOptions,
} from "../reading.ts";
import { fromFields, NAMES, plain } from "./fields.ts";

// Stricter than for a table's columns: much JSON has a "content" or a "body" and holds no memories.
const textName = ({ textField = "text" }: ReadOptions): string => plain(textField);

const hasText = (record: Fields, options: ReadOptions): boolean =>
  Object.keys(record).some((field) => plain(field) === textName(options));

function read(record: unknown, reading: FileReading): FoundMemory[] {
  const line = takeLedgers(record, "memory");
  if (line) {
    const found = line.memory ? read(line.memory, reading) : [];
    reading.ledgers.push({ ledgers: line.ledgers, owner: validate(nameSchema.optional(), found[0]?.owner, "user") });
    return found;
  }
  if (isFields(record)) return fromFields(record, { ...NAMES, text: [textName(reading.options)] }, reading);
  throw new MemlabError("INVALID_INPUT", 'A memory must be an object, such as {"text": "I have a cat"}.');
}

/** What `add` takes and `memlab export` writes. */
export const memories: JsonFormat = {
  format: "memories",
  matches: (record, options) => hasText(record, options) || LEDGERS_FIELD in record,
  read,
};

const pageSchema = z.object({ memories: z.array(z.unknown()), cursor: z.unknown().optional() });

/** What `list` returns. */
export const memoryPage: JsonFormat = {
  format: "memories",
  matches: ({ memories }, options) =>
    Array.isArray(memories) && memories.some((memory) => isFields(memory) && hasText(memory, options)),
  *read(record, reading) {
    const page = validate(pageSchema, record, "page");
    if (page.cursor) reading.warn("This is one page of several. memlab export writes them all.");
    for (const memory of page.memories) yield* read(memory, reading);
  },
};
