import { withoutRecalledBlock } from "@agent-memlab/core";
import { type Fields, type FileReading, type FoundMemory, isFields, namesOf } from "../reading.ts";

/** The names that people give to each part of a memory, best first, in the spelling that `plain` gives. */
export const NAMES = {
  text: ["text", "memory", "message", "content", "fact", "note", "notes", "body", "messagetext", "utterance"],
  id: ["id"],
  speaker: ["speaker", "role", "author", "sender", "who", "from"],
  at: ["at", "timestamp", "datetime", "date", "createdat", "created", "sentat", "when", "time"],
  session: ["session", "sessionid", "conversation", "conversationid", "thread", "threadid"],
  key: ["key"],
  pinned: ["pinned"],
  metadata: ["metadata"],
  storedAt: ["storedat"],
  owner: ["userid", "user"],
};
type Part = keyof typeof NAMES;
export type Names = Record<Part, string[]>;

/** "Created At", "created_at" and "createdAt" are one name, and so are "Date" and "Date (UTC)". */
export const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(utc\)|[\s_/-]/g, "");

/** Looks up the field that has the best of some names. Of two with one spelling, the first wins. */
export function finderFor(fields: Fields): (names: string[]) => string | undefined {
  const bySpelling = new Map(
    Object.keys(fields)
      .reverse()
      .map((field) => [plain(field), field]),
  );
  return (names) => names.map((name) => bySpelling.get(name)).find((field) => field !== undefined);
}

export function valueNamed(fields: Fields, names: string[]): unknown {
  const field = finderFor(fields)(names);
  return field && fields[field];
}

const isDayOnly = (value: unknown): boolean => typeof value === "string" && /^[^:]+$/.test(value);
const isTimeOnly = (value: unknown): boolean => typeof value === "string" && /^\d\d?:\d\d/.test(value);

const YES = ["true", "t", "yes", "y", "1", "x"];
const NO = ["false", "f", "no", "n", "0"];

const isBlank = (value: unknown): boolean => value == null || (typeof value === "string" && value.trim() === "");

// These three hand on what they cannot read, for validation to refuse in its own words.
export function asName(value: unknown): unknown {
  if (isBlank(value)) return undefined;
  // A larger number has lost its last digits in parsing, and could be taken for another's name.
  return typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? `${value}` : value;
}

function asBoolean(value: unknown): unknown {
  if (isBlank(value)) return undefined;
  const word = typeof value === "object" ? "" : plain(String(value));
  return YES.includes(word) ? true : NO.includes(word) ? false : value;
}

function asJson(value: unknown): unknown {
  if (isBlank(value)) return undefined;
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** The memory, if any, in a JSON object or a table's row. `extras` are no part of a memory, and are kept as metadata. */
export function partsOf(fields: Fields, names: Names, reading: FileReading): (FoundMemory & { extras: string[] })[] {
  const rest = new Set(Object.keys(fields));
  const take = (field: string | undefined): unknown =>
    field !== undefined && rest.delete(field) ? fields[field] : undefined;
  const find = finderFor(fields);
  const part = (name: Part): unknown => take(find(names[name]));

  const storedAt = reading.date(part("storedAt"), "storedAt");
  const written = part("text");
  // A transcript can hold a block that memlab recalled, but an export must come back exactly as it was stored.
  const text = typeof written === "string" && !storedAt ? withoutRecalledBlock(written) : written;
  if (text === "" && written !== "") {
    reading.skip("block that memlab recalled");
    return [];
  }

  const dateField = find(names.at);
  const date = take(dateField);
  // Spreadsheets often give the day and the time a column each.
  const timeField = find(["time"]);
  const isSplit = timeField && isDayOnly(date) && isTimeOnly(fields[timeField]);
  const moment = isSplit ? `${date} ${take(timeField)}` : date;
  const memory: Fields = {
    text,
    id: asName(part("id")),
    speaker: asName(part("speaker")),
    at: reading.date(moment, dateField ?? "at"),
    session: asName(part("session")),
    key: asName(part("key")),
    pinned: asBoolean(part("pinned")),
    metadata: asJson(part("metadata")),
    storedAt,
    // In other people's files these names mean other things, and taking "expires at" for ours would erase the memory.
    ...(storedAt && {
      expiresAt: reading.date(take(find(["expiresat"])), "expiresAt"),
      sources: asJson(take(find(["sources"]))),
      corrected: asBoolean(take(find(["corrected"]))),
    }),
  };
  const owner = asName(part("owner"));

  // Sorted, because metadata is part of a memory's id and the order of columns should not be.
  const others = [...rest].filter((field) => !isBlank(fields[field])).sort();
  const extras = isFields(memory.metadata ?? {}) ? others : [];
  if (extras.length > 0) {
    const values = Object.fromEntries(extras.map((field) => [field, fields[field]]));
    memory.metadata = { ...values, ...(memory.metadata as Fields) };
  }
  return [{ memory, owner, extras }];
}

/** As `partsOf`, with a warning for each field that may not have gone where its writer meant. */
export function fromFields(fields: Fields, names: Names, reading: FileReading): FoundMemory[] {
  return partsOf(fields, names, reading).map(({ memory, owner, extras }) => {
    // In an export "user" is the owner, but in the log of a chat it is who spoke.
    if (owner && !memory.speaker && !memory.storedAt && plain(finderFor(fields)(names.owner)!) === "user") {
      reading.warn('"user" was taken for whose memory each one is. If it is who spoke, rename it "speaker".');
    }
    for (const field of extras) reading.warn(`${namesOf([field])} was kept as metadata, which recall does not search.`);
    return { memory, owner };
  });
}
