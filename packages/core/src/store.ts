import type { Corpus } from "./corpus.ts";
import type { Memory, NamedDraft } from "./memory.ts";

/** A memory must meet every condition that is given. */
export type Conditions = {
  ids?: readonly string[];
  keys?: readonly string[];
  sessions?: readonly string[];
  speakers?: readonly string[];
  /** Inclusive, in milliseconds, compared with `timeOf`. */
  from?: number;
  /** Exclusive. */
  to?: number;
  /** Top-level metadata fields that must have exactly these values. */
  metadata?: Readonly<Record<string, string | number | boolean | null>>;
  /** Leaves out memories whose `metadata.projectFolder` is another. A store may ignore it, at some cost to recall. */
  project?: string;

  // Only a store that supports "facts" knows these.
  /** Facts that cite any of these ids. */
  sources?: readonly string[];
  keyed?: true;
  /** Whether a write has marked it as learnt. */
  learnt?: boolean;
};

export type Scope = Conditions & {
  user: string;
  /**
   * Hides what came after this moment, in milliseconds, and what was superseded by then. `Infinity` gives what is
   * current, and leaving it out hides nothing. Of two memories with one key and time, the later ref wins.
   * A memory that fails the conditions still supersedes.
   */
  asOf?: number;
};

/** A note by which `record` or a sync tells what is new from what is known. It holds no text, and outlives `forget`. */
export type Ledger = { version: number; value: string };

/** A ledger whose session is known only by the first 16 bytes of its name's SHA-256, in lower-case hex. */
export type FingerprintedLedger = Ledger & { fingerprint: string };

export type Write = {
  /** A known id is replaced in place, and is left alone, `storedAt` included, when nothing else differs. */
  put: readonly NamedDraft[];
  /** Ids to delete first, without the cost of erasing their bytes at once. */
  remove?: readonly string[];
  /** Fails the write with `WRITE_CONFLICT` unless the version is one past the stored one. The first is 1. */
  ledger?: Ledger & { session: string };

  // Only a store that supports "facts" knows these.
  /** Fails the write with `WRITE_CONFLICT` unless each of these is stored, and reads just so. */
  expected?: readonly Memory[];
  /** Ids to mark last. A mark goes when the memory's facts would. */
  learnt?: readonly string[];
};

/** `unsourced` counts the facts that were left out because a source is missing, and is there only if some were. */
export type Written = { added: number; replaced: number; unchanged: number; unsourced?: number };

/**
 * `expiry`: a memory past its `expiresAt` is in no read, and is erased soon after.
 * `facts`: a memory with `sources` is stored only while they hold its quotes, and expires no later than they do. It is
 * deleted in the transaction that deletes one of them, or that changes its text, speaker, `at` or `expiresAt`.
 */
export type Feature = "expiry" | "facts";

export type ReadScope = Scope & { embedder?: string };

/** A memory as it read when it was embedded, with one unit vector per passage. */
export type Embedded = { memory: Memory; vectors: readonly Float32Array[] };

export type UserStats = { user: string; memories: number; sessions: number; superseded: number; unembedded: number };

export type StoreStats = { schema: number; analyser: string; embedder?: string; bytes: number; users: UserStats[] };

/**
 * Memory rows are the only permanent data. Postings and vectors are caches that can be rebuilt from them.
 * Members that came after the first release are optional, so that a store written against it still works.
 */
export interface Store {
  readonly supports?: readonly Feature[];

  /** Stores text and postings in one transaction: all of it or none. */
  write(user: string, write: Write): Promise<Written>;
  /** Deletes and erases the user's memories that meet the conditions, and counts them and their facts. */
  forget(user: string, conditions: Pick<Conditions, "ids" | "sessions">): Promise<number>;
  /** The same for every value of these keys, found and deleted in one transaction. */
  forgetKeys?(user: string, keys: readonly string[]): Promise<number>;

  /**
   * Lends a snapshot to `use`, which must have no side effects: it is run again if a write spoils the snapshot.
   * Given an embedder's id, it refuses to compare vectors made by another.
   */
  read<T>(scope: ReadScope, use: (corpus: Corpus) => Promise<T>): Promise<T>;
  /** The same for several users. Without it `read` is nested, which would exhaust a pool of connections. */
  readMany?<T>(scopes: readonly ReadScope[], use: (corpora: Corpus[]) => Promise<T>): Promise<T>;
  /** In the order of first writing. A cursor comes back only when there is more. */
  list(scope: Scope, page: { limit: number; cursor?: string }): Promise<{ memories: Memory[]; cursor?: string }>;
  /** Everyone who speaks in the user's memories, sorted. */
  speakers(user: string): Promise<readonly string[]>;
  ledger(user: string, session: string): Promise<Ledger | undefined>;
  /** Every ledger of the user, sorted by fingerprint. Some are of sessions that no memory names any more. */
  ledgers?(user: string): Promise<FingerprintedLedger[]>;
  /** Stores a ledger that `ledgers` gave, under the version rule of `Write.ledger`. The user need have no memories. */
  putLedger?(user: string, ledger: FingerprintedLedger): Promise<void>;
  /** Of one user, or of all. */
  stats(user?: string): Promise<StoreStats>;

  /** Throws `EMBEDDER_MISMATCH` when the store holds another embedder's vectors. */
  checkEmbedder(embedder: string): Promise<void>;
  /** The earliest memories that have no vectors yet, and how many there are in all. */
  unembedded(user: string, limit: number): Promise<{ memories: Memory[]; total: number }>;
  /** Vectors land only on a memory that is still there, with the same text and speaker. The first names the embedder. */
  putVectors(user: string, embedder: string, embedded: readonly Embedded[]): Promise<void>;
  /**
   * Rebuilds the postings, drops the vectors and calls `embedAll` to make new ones. If that is interrupted, the next
   * call for the same embedder keeps the vectors made so far. With no embedder, vectors are left as they are.
   */
  reindex(embedder: string | undefined, embedAll: () => Promise<void>): Promise<void>;

  close(): Promise<void>;
}
