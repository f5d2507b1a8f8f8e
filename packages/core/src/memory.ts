export type Json = string | number | boolean | null | Json[] | { [name: string]: Json };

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
  /** When it was stored, as ISO 8601 in UTC. It stands in for a missing `at` wherever times are compared. */
  storedAt: string;
};

/** A `Date`, ISO 8601 text (in the time zone in force unless it names an offset), or milliseconds since 1970. */
export type Moment = Date | string | number;

/** What `add` takes. Only `text` is required. */
export type NewMemory = Pick<Memory, "text" | "speaker" | "session" | "key" | "pinned"> & {
  id?: string;
  at?: Moment;
  storedAt?: Moment;
  metadata?: Record<string, unknown>;
};

/** A new memory that has passed validation. */
export type Draft = Omit<Memory, "id" | "storedAt"> & { id?: string; storedAt?: string };

/** The least that ranking and packing ask of a record. */
export type Item = { id: string; text: string };

/** The memory's place in time, in milliseconds. */
export const timeOf = (memory: Pick<Memory, "at" | "storedAt">): number => Date.parse(memory.at ?? memory.storedAt);
