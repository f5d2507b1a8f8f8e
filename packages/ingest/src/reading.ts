import { type Draft, type ExportedLedger, LIMITS, type Resume, withoutRecalledBlock } from "@agent-memlab/core";
import type { DateReader } from "./dates.ts";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The first few of a file's field or column names, for a message. */
export function namesOf(names: readonly string[]): string {
  const shown = names.slice(0, 8).map((name) => JSON.stringify(name.slice(0, 40)));
  return shown.join(", ") + (names.length > shown.length ? " and more" : "");
}

/** A memory as a file gave it, not yet validated, and its user if the file names one. */
export type FoundMemory = {
  memory: Fields;
  owner?: unknown;
  /** A note gets its id from `memory`, and is stored with this text and session. `words` are its own, with no title. */
  note?: { text: string; session?: string; words: string };
};

export type ReadOptions = {
  /** The column or field that holds the text, where it has a name that is not recognised. */
  textField?: string;
  /** Keeps what mem0 stored beside each memory. */
  mem0Metadata?: boolean;
  /** The IANA name of the zone of times that name none. UTC by default. */
  timeZone?: string;
  /** Applied to each turn of a transcript. */
  redact?: (text: string) => string;
};

/** For a file of notes, in place of its bare name: its session, and the end of its path that its title is made from. */
export type NoteName = { session: string; place: string };

const MOST_WARNINGS = 20;

/** One pass over one file: where it has got to, and what it has to report. */
export class FileReading {
  /** Where the current record starts. Any error names this line. */
  line: number | undefined;
  readonly skipped = new Map<string, number>();
  readonly warnings = new Set<string>();
  /** Of recorded chats, if the file is an export. `owner` is the user that their line names. */
  readonly ledgers: { ledgers: ExportedLedger[]; owner?: string }[] = [];
  /** Of a transcript: the ids of turns that were rewound, whether its top was left unread, and where to go on from. */
  readonly abandoned: string[] = [];
  isResumed = false;
  resume: Resume | undefined;
  /** Of notes: the memories that their comments and the like would have been. */
  readonly invisible: (Draft & { id: string })[] = [];
  /** Another file gives one of its ids other content, so the two must be read together. */
  hasContestedIds = false;

  constructor(
    readonly options: ReadOptions,
    private readonly dates: DateReader,
    readonly noteName?: NoteName,
  ) {}

  /** `what` reads on from a count: "3 × tool call or result". */
  skip(what: string, count = 1): void {
    if (count > 0) this.skipped.set(what, (this.skipped.get(what) ?? 0) + count);
  }

  skipDamagedLine(): void {
    this.skip("damaged line");
    this.warn(`Skipped what is damaged or cut short on line ${this.line}.`);
  }

  warn(warning: string): void {
    if (this.warnings.size < MOST_WARNINGS) this.warnings.add(warning);
  }

  date(written: unknown, field: string): string | undefined {
    return this.dates.read(written, field, this.line);
  }

  /** What there is to store of a chat message. No one can edit an export, so a huge message is skipped, not refused. */
  speech(written: string): string | undefined {
    const text = withoutRecalledBlock(written).trim();
    if (text === "") this.skip("message with no text");
    else if (text.length > LIMITS.text) this.skip(`message longer than the limit of ${LIMITS.text} characters`);
    else return text;
    return undefined;
  }
}

/** A recognised file. */
export type Reader = {
  format: string;
  /** Its users are separate histories, whose names must stay as they are. */
  benchmark?: boolean;
  /** The two that a sync treats in their own ways. */
  kind?: "notes" | "transcript";
  read(reading: FileReading): AsyncIterable<FoundMemory>;
};

/** A shape of JSON. A record is one line of JSON Lines, one element of an array, or a lone object. */
export type JsonFormat = Omit<Reader, "read"> & {
  /** Asked of the first record only. The rest must then be of the same shape. */
  matches(record: Fields, options: ReadOptions): boolean;
  /** Hands `read` all of the records at once, as an array. */
  together?: boolean;
  /** Reports damaged lines and reads on, where other formats refuse the file. */
  skipsDamage?: boolean;
  read(record: unknown, reading: FileReading): Iterable<FoundMemory>;
};
