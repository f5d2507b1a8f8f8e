import type { Memory } from "./memory.ts";

/** A store's handle for one of a user's memories: a small whole number that rises in the order of first writing. */
export type Ref = number;

/** From `from`, up to but not including `to`, in milliseconds. */
export type Period = { from: number; to: number };

/** The memories that hold one term, as parallel columns. They may be shared, so nobody changes them. */
export type Postings = {
  refs: ArrayLike<Ref>;
  /** How often the term occurs in each. */
  counts: ArrayLike<number>;
  /** How many terms each has in all. Stems and pieces need not be counted. */
  lengths: ArrayLike<number>;
  /** As in `Entry.session`. */
  sessions: ArrayLike<number>;
};

/** A memory with what ranking needs beside it. Entries may be cached and shared, so nobody changes one. */
export type Entry = {
  ref: Ref;
  memory: Memory;
  /** A small whole number for the session, or 0 when there is none. */
  session: number;
  /** Counts up by one within the session. A memory that is gone or out of scope leaves a gap. */
  position: number;
  /** One unit vector per passage. Empty until the memory is embedded. */
  vectors: readonly Float32Array[];
};

/** Memories picked by who said them or when, whatever their words. An older store may ignore `keyed`. */
export type Slice = { speaker?: string; period?: Period; pinned?: true; keyed?: true };

export type Search = {
  terms: readonly string[];
  /** Unit vectors. */
  vectors: readonly Float32Array[];
  slices: readonly Slice[];
  /** How many refs to return per vector and per slice. Postings and a slice of pins are never cut. */
  limit: number;
  /** Nobody will read `size`, `meanLength` or `sessionCount`, so a store that would have to count may give zeros. */
  skipStatistics?: boolean;
};

/** The lists run parallel to those of the search. Everything, statistics included, describes the scope alone. */
export type Found = {
  size: number;
  meanLength: number;
  sessionCount: number;
  postings: readonly Postings[];
  /** Nearest first, by each memory's nearest passage. */
  nearest: readonly (readonly Ref[])[];
  /** Latest first, by `timeOf` and then by ref. */
  slices: readonly (readonly Ref[])[];
};

/** What retrieval sees of a store: one user, one scope, one snapshot. Each call is at most one round trip. */
export interface Corpus {
  search(search: Search): Promise<Found>;
  /** The entries of `refs`, and those within `radius` positions of them in the same session. Each once, by ref. */
  around(refs: readonly Ref[], radius: number): Promise<readonly Entry[]>;
}
