export type Json = string | number | boolean | null | Json[] | { [name: string]: Json };

/** A memory that a fact rests on, and the words in it that say so. */
export type Source = { id: string; quote: string };

export type Memory = {
  /** Unique for one user. */
  id: string;
  text: string;
  speaker?: string;
  /** When it was said or became true, as ISO 8601 in UTC. */
  at?: string;
  /** Memories of one session are each other's neighbours, in the order in which they were added. */
  session?: string;
  /** Of the memories that share a key, only the latest is recalled. */
  key?: string;
  /** Goes into every context, ahead of what the question finds. */
  pinned?: boolean;
  metadata?: Record<string, Json>;
  /** From this moment it is hidden, and then erased. ISO 8601 in UTC. */
  expiresAt?: string;
  /** On a fact that was learnt. It is deleted when any of these is forgotten or replaced. */
  sources?: Source[];
  /** On a learnt fact whose text was changed afterwards, and so may differ from its sources. */
  corrected?: boolean;
  /** When it was stored, as ISO 8601 in UTC. It stands in for a missing `at` wherever times are compared. */
  storedAt: string;
};

/** A `Date`, ISO 8601 text (in the time zone in force unless it names an offset), or milliseconds since 1970. */
export type Moment = Date | string | number;

/** What `add` takes. Only `text` is required. */
export type NewMemory = Pick<Memory, "text" | "speaker" | "session" | "key" | "pinned" | "sources" | "corrected"> & {
  id?: string;
  at?: Moment;
  expiresAt?: Moment;
  storedAt?: Moment;
  metadata?: Record<string, unknown>;
};

/** A new memory that has passed validation. */
export type Draft = Omit<Memory, "id" | "storedAt"> & { id?: string; storedAt?: string };

export type NamedDraft = Draft & { id: string };

/** The least that ranking and packing ask of a record. */
export type Item = { id: string; text: string };

/** The memory's place in time, in milliseconds. */
export const timeOf = (memory: Pick<Memory, "at" | "storedAt">): number => Date.parse(memory.at ?? memory.storedAt);
