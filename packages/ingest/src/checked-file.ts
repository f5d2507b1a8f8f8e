import { type Draft, draftNamer, MemlabError, mayRestate, nameSchema, toDraft, validate } from "@agent-memlab/core";
import { type DateOrder, DateReader } from "./dates.ts";
import { type Reader, Reading, type ReadOptions } from "./reading.ts";
import { recognise } from "./recognise.ts";
import type { Source } from "./source.ts";

/** A valid memory with its id, and its user if the file names one. */
export type Entry = { draft: Draft & { id: string }; owner?: string; mayRestate: boolean };

export type CheckOptions = ReadOptions & { dateOrder?: DateOrder };

/** A file that has been read to its end without fault. `entries` reads it again, and fills in `reading`. */
export type CheckedFile = Omit<Reader, "read"> & { name: string; reading: Reading; entries(): AsyncIterable<Entry> };

const ownerSchema = nameSchema.optional();

/** Readers say what is wrong. Where it is wrong is added here, for all of them. */
function located(error: unknown, file: string, lineInHand?: number): unknown {
  if (!(error instanceof MemlabError) || error.file) return error;
  const { code, field, limit, line = lineInHand } = error;
  const place = line === undefined ? file : `${file}, line ${line}`;
  return new MemlabError(code, `${place}: ${error.message}`, { file, line, field, limit, cause: error });
}

async function* entriesOf(reader: Reader, reading: Reading, file: string): AsyncGenerator<Entry> {
  // One namer for the whole file, so that its second "Yes" has the same id however the writes are batched.
  const name = draftNamer();
  try {
    for await (const { memory, owner } of reader.read(reading)) {
      const draft = toDraft(memory, "memory");
      yield { draft: name(draft), owner: validate(ownerSchema, owner, "user"), mayRestate: mayRestate(draft) };
    }
  } catch (error) {
    throw located(error, file, reading.line);
  }
}

const NOTHING: Reader = {
  format: "empty",
  async *read() {},
};

/** Reads a whole file, keeping nothing of it but what `see` does. */
export async function checkFile(
  source: Source,
  options: CheckOptions,
  see: (entry: Entry) => void,
): Promise<CheckedFile> {
  try {
    const reader = (await recognise(source, options)) ?? NOTHING;
    const dates = new DateReader(options.dateOrder, options.timeZone);
    for await (const entry of entriesOf(reader, new Reading(options, dates), source.name)) see(entry);
    dates.settle("Say which with --date-order day-first or --date-order month-first");

    const reading = new Reading(options, dates);
    const { format, benchmark } = reader;
    return { name: source.name, format, benchmark, reading, entries: () => entriesOf(reader, reading, source.name) };
  } catch (error) {
    throw located(error, source.name);
  }
}
