import type { Pack, Packed } from "@agent-memlab/assemble";
import type {
  Decompose,
  Embedder,
  Layout,
  Memory,
  Merge,
  Moment,
  NewMemory,
  Progress,
  Store,
  StoreStats,
  Tokenizer,
} from "@agent-memlab/core";
import type { Extract, Rejection } from "@agent-memlab/extract";
import type { ImportReport, KeepUsers } from "@agent-memlab/ingest";
import type { Rank, Rerank } from "@agent-memlab/retrieve";
import type { PreparedTurn, PrepareOptions, RecordOptions, RecordResult } from "./chat/types.ts";
import type { OnEvent } from "./events.ts";
import type { EmbedderFailure } from "./keyword-fallback.ts";

/** The steps of a recall, in order. Replace one and the rest stay as they are. */
export type Stages = { decompose: Decompose; rank: Rank; merge: Merge; pack: Pack; layout: Layout };

export type Redact = (text: string) => string;

export type OpenOptions = Partial<Stages> & {
  /** A SQLite file, or `":memory:"`. Give this or `store`. */
  path?: string;
  store?: Store;
  /** With `path`: about how much memory to spend on the indexes of recent users. 256 MiB by default. */
  cacheBytes?: number;
  /** With `path`: counts memories while a file from an earlier release has its index rebuilt. */
  onUpgrade?: Progress;
  /** The local model by default. `false` recalls by keyword alone and loads no model. */
  embedder?: Embedder | false;
  /** For the default layout and for chat histories. `o200k` by default. */
  tokenizer?: Tokenizer;
  /** The IANA name of the zone in which dates are read and shown, such as "America/Denver". UTC by default. */
  timeZone?: string;
  /** Reorders the best hits of each sub-question, outside the store's snapshot. A cross-encoder, for example. */
  rerank?: Rerank;
  /** Applied to each turn before `record` stores it, or `import` that of a transcript. `maskSecrets` is one. A turn that it empties is not stored. */
  redact?: Redact;
  /** Your own language model, for `learn`. Nothing else calls it. */
  extract?: Extract;
  /** Is told the timings and counts of each call, and no text. */
  onEvent?: OnEvent;
};

/** A memory must meet every field that is given. A list means any of its values. */
export type Filter = {
  session?: string | readonly string[];
  speaker?: string | readonly string[];
  key?: string | readonly string[];
  /** Inclusive. */
  from?: Moment;
  /** Exclusive. */
  to?: Moment;
  metadata?: Record<string, string | number | boolean | null>;
};

export type EmbedOptions = {
  /** Counts memories as they get their vectors. */
  onProgress?: Progress;
  signal?: AbortSignal;
};

export type AddOptions = EmbedOptions & {
  user: string;
  /** Leaves the vectors for the next call when the embedder fails. */
  keywordFallback?: boolean;
  /** In place of the memory's own, for this call. */
  timeZone?: string;
};

export type RecallOptions = {
  user: string;
  /** Other users to recall from under the same budget, such as a team. Nothing is written to them. */
  also?: readonly string[];
  budget: number;
  /** What "yesterday" is measured from, and what the header calls today. By default `asOf`, or else the clock. */
  now?: Moment;
  /** Recalls what was true at this moment. */
  asOf?: Moment;
  /** In place of the memory's own, for this call. */
  timeZone?: string;
  filter?: Filter;
  /** Leaves out memories that share no term with the question and whose cosine with it is below this. */
  minSimilarity?: number;
  /** Adds `signals` to each hit. */
  explain?: boolean;
  /** Ids of memories. The context's `why` says in plain words what became of each. */
  why?: readonly string[];
  /** Goes on by keyword when the embedder fails, and gives the error as `embedderError`. */
  keywordFallback?: boolean;
  signal?: AbortSignal;
};

export type Context = Packed &
  EmbedderFailure & {
    /** The sub-questions that were searched for. */
    queries: string[];
    why?: { id: string; answer: string }[];
  };

export type ProfileOptions = Omit<RecallOptions, "also" | "minSimilarity" | "explain" | "why">;

export type ListOptions = {
  user: string;
  filter?: Filter;
  /** Lists only what was current at this moment. Without it, superseded memories are listed too. */
  asOf?: Moment;
  /** In place of the memory's own, for this call. */
  timeZone?: string;
  /** 1,000 by default. */
  limit?: number;
  cursor?: string;
  /** `stored`, the default, is the order of first storing. `newest` goes back in time. */
  order?: "stored" | "newest";
  /** Lists only memories that have all of these words, as the keyword index reads them. Needs the order `newest`. */
  words?: string;
  /** Lists only memories that have a key, as every learnt fact does. */
  keyed?: true;
};

export type SessionsOptions = Pick<ListOptions, "user" | "filter" | "timeZone"> & {
  /** All of them by default. */
  limit?: number;
};

export type SessionSummary = {
  session: string;
  /** The times of its earliest and latest memories, as ISO 8601 in UTC. */
  from: string;
  to: string;
  /** How many it has. */
  memories: number;
  /** The start of the first thing that a person said in it. */
  opening: string;
};

export type ForgetOptions = { user: string } & (
  | { ids: readonly string[] }
  | { key: string }
  | { session: string }
  | { filter: Filter; timeZone?: string }
  | { all: true }
);

type Clearable = Pick<NewMemory, "speaker" | "at" | "session" | "key" | "pinned" | "metadata" | "expiresAt">;

/** A field that is given takes the old one's place, and `null` removes it. */
export type Patch = { text?: string } & { [Field in keyof Clearable]?: Clearable[Field] | null };

export type UpdateOptions = Pick<RecallOptions, "user" | "timeZone" | "keywordFallback" | "signal">;

export type FindOptions = Pick<RecallOptions, "user" | "filter" | "timeZone" | "signal">;

export type LearnOptions = UpdateOptions & {
  /** 20 by default. */
  turnsPerCall?: number;
  /** For each call to `extract`. Five minutes by default. */
  timeoutMs?: number;
  /** Counts the person's turns as they are read. */
  onProgress?: Progress;
};

export type LearnResult = EmbedderFailure & {
  /** The person's turns that were read. */
  turns: number;
  /** Turns whose replies could not be read. The next `learn` tries them again. */
  unread: number;
  /** Facts that were stored, and those that failed a check. */
  added: number;
  rejected: number;
  /** The first 100 that failed, each with its reason. */
  rejections: Rejection[];
  /** The calls to `extract`, and their size by the memory's tokenizer. */
  calls: number;
  tokens: { prompts: number; replies: number };
};

export type ExportOptions = Pick<ListOptions, "user" | "filter" | "timeZone">;

/** The last lines also carry what `record` and `learn` know, and have no memory if too few are left. */
export type ExportLine = Partial<Memory> & { memlabLedgers?: unknown };

export type ImportOptions = {
  user: string;
  /** When memories go to the users that the files name, and not to `user`. `never` by default. */
  keepUsers?: KeepUsers;
  /** In place of the memory's own, for this call. */
  timeZone?: string;
  /** How to read 01/02/2024. */
  dateOrder?: "day-first" | "month-first";
  /** The CSV column or JSON field that holds the text. */
  textField?: string;
  /** Of files with no byte-order mark. UTF-8 by default. */
  encoding?: string;
  /** Keeps mem0's metadata and categories. */
  mem0Metadata?: boolean;
  /** Brings the store up to date with these files or folders. What the person corrected or forgot stays so. */
  sync?: boolean;
  /** Writes nothing, and gives what would change as the report's `changes`. */
  dryRun?: boolean;
  /** The files are copies that will be deleted, such as uploads, so nothing is noted of where they were. */
  temporary?: boolean;
  /** Counts memories as they are stored, and again as they get their vectors. */
  onProgress?: (done: number, total: number, step: "store" | "embed") => void;
  /** Gets the report as soon as all text is stored. The vectors may take much longer, or fail. */
  onStored?: (report: ImportReport) => unknown;
  signal?: AbortSignal;
};

export interface Memlab {
  /** Stores all of the memories or none, then embeds whatever this user has that lacks a vector. */
  add(memories: NewMemory | readonly NewMemory[], options: AddOptions): Promise<string[]>;
  recall(question: string, options: RecallOptions): Promise<Context>;
  /** Standing instructions, and who the person is now. */
  profile(options: ProfileOptions): Promise<Context>;
  /** Packs a chat into its window, with what the last question needs from everything older. It stores nothing. */
  prepare<M extends object>(messages: readonly M[], options: PrepareOptions<NoInfer<M>>): Promise<PreparedTurn<M>>;
  /** Stores the human and assistant turns of a chat that are not stored yet. */
  record(messages: readonly object[], options: RecordOptions): Promise<RecordResult>;
  /** Has `extract` read the turns that it has not read yet, and stores the facts that pass the checks. */
  learn(options: LearnOptions): Promise<LearnResult>;
  get(id: string, options: { user: string }): Promise<Memory | undefined>;
  /** Changes a memory in place, erases its old text, and returns it. */
  update(id: string, patch: Patch, options: UpdateOptions): Promise<Memory>;
  /** All that is about a subject, with copies, replies and old values, or nothing. In the order of first storing. */
  find(subject: string, options: FindOptions): Promise<Memory[]>;
  list(options: ListOptions): Promise<{ memories: Memory[]; cursor?: string }>;
  /** Newest first, by each session's latest memory. */
  sessions(options: SessionsOptions): Promise<SessionSummary[]>;
  /** Returns how many were forgotten, with the facts that were learnt from them. */
  forget(options: ForgetOptions): Promise<number>;
  /** A user's memories, as lines that `add` and `import` read back. */
  export(options: ExportOptions): AsyncIterable<ExportLine>;
  /** Stores the memories, chats or notes in files or folders. A fault in a file that is named stores nothing. */
  import(files: string | readonly string[], options: ImportOptions): Promise<ImportReport>;
  /** Rebuilds every user's keyword index and, unless there is no embedder, replaces the vectors with its own. */
  reindex(options?: EmbedOptions): Promise<void>;
  stats(options?: { user?: string }): Promise<StoreStats>;
  /** Closes the store and the embedder, unless they were passed in. */
  close(): Promise<void>;
}
