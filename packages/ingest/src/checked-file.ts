import { type Draft, draftNamer, mayRestate, nameSchema, toDraft, validate } from "@agent-memlab/core";
import { recogniseTranscript } from "./claude-code/reader.ts";
import { type DateOrder, DateReader } from "./dates.ts";
import { located } from "./located.ts";
import { FileReading, type NoteName, type Reader, type ReadOptions } from "./reading.ts";
import type { InputSource } from "./source.ts";
import { Summary } from "./summary.ts";
import { wordsOf } from "./sync/entries.ts";

/** A valid memory with its id, and its user if the file names one. */
export type FileEntry = {
  draft: Draft & { id: string };
  owner?: string;
  mayRestate: boolean;
  /** Of a note: its own words, and the text that its id was made from. */
  note?: { words: string; written: string };
};

export type CheckOptions = ReadOptions & { dateOrder?: DateOrder; signal?: AbortSignal };

/** A file that has been read to its end without fault. */
export type CheckedFile = Omit<Reader, "read"> & {
  name: string;
  source: InputSource;
  summary: Summary;
  /** The id of each note in it, and a digest of that note's words. */
  notes: { id: string; words: string }[];
  isResumed: boolean;
  /** It is not blank, and yet gives nothing to store. */
  givesNothing: boolean;
  /** Reads it again. Going through `entries` fills in `reading`. */
  read(noteName?: NoteName): { reading: FileReading; entries: AsyncIterable<FileEntry> };
};

const ownerSchema = nameSchema.optional();

async function* entriesOf(reader: Reader, reading: FileReading, file: string): AsyncGenerator<FileEntry> {
  // One namer for the whole file, so that its second "Yes" has the same id however the writes are batched.
  const name = draftNamer();
  try {
    for await (const { memory, owner, note } of reader.read(reading)) {
      const draft = toDraft(memory, "memory");
      const named = name(draft);
      if (!note) yield { draft: named, owner: validate(ownerSchema, owner, "user"), mayRestate: mayRestate(draft) };
      else if (note.text === "") reading.invisible.push(named);
      else {
        const shown = toDraft({ text: note.text, session: note.session }, "memory");
        yield { draft: { ...named, ...shown }, mayRestate: false, note: { words: note.words, written: draft.text } };
      }
    }
  } catch (error) {
    throw located(error, file, reading.line);
  }
}

const NOTHING: Reader = {
  format: "empty",
  async *read() {},
};

/** The other readers load parsers, which neither a hook nor a sync that finds no change should wait for. */
const readerFor = async (source: InputSource, options: ReadOptions): Promise<Reader> =>
  (await recogniseTranscript(source)) ?? (await (await import("./recognise.ts")).recognise(source, options)) ?? NOTHING;

async function firstPass(
  { reading, entries }: ReturnType<CheckedFile["read"]>,
  signal: AbortSignal | undefined,
): Promise<Pick<CheckedFile, "summary" | "notes"> & { reading: FileReading }> {
  const [summary, notes]: [Summary, CheckedFile["notes"]] = [new Summary(), []];
  for await (const entry of entries) {
    signal?.throwIfAborted();
    summary.see(entry);
    if (entry.note) notes.push({ id: entry.draft.id, words: wordsOf(entry) });
  }
  return { summary, notes, reading };
}

/** Reads a whole file, and keeps none of its text. */
export async function checkFile(source: InputSource, options: CheckOptions): Promise<CheckedFile> {
  try {
    const reader = await readerFor(source, options);
    const dates = new DateReader(options.dateOrder, options.timeZone);
    const read: CheckedFile["read"] = (noteName) => {
      const reading = new FileReading(options, dates, noteName);
      reading.skip("other file in the zip", source.othersInZip ?? 0);
      return { reading, entries: entriesOf(reader, reading, source.name) };
    };

    let pass = await firstPass(read(), options.signal);
    dates.settle("Say which with --date-order day-first or --date-order month-first");
    // The dates above the one that showed it were read the other way, and ids and checksums are made from them.
    if (dates.turnedOutMonthFirst) pass = await firstPass(read(), options.signal);

    const { summary, notes, reading } = pass;
    const { format, benchmark, kind } = reader;
    const givesNothing = reader !== NOTHING && summary.total + reading.ledgers.length === 0;
    return {
      name: source.name,
      source,
      format,
      benchmark,
      kind,
      summary,
      notes,
      isResumed: reading.isResumed,
      givesNothing,
      read,
    };
  } catch (error) {
    throw located(error, source.name);
  }
}
