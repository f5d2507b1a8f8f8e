import { type Entry, type Ref, timeOf } from "@agent-memlab/core";
import { expiryOf } from "../../drafts.ts";

/** A memory as the server holds it. */
export type Loaded = Entry & { version: number; learnt: boolean };

/** One version of a memory. What every search tests is repeated here, so that a scan need not visit the memory. */
export type Row = Loaded & {
  /** Its place in the user's index. */
  slot: number;
  length: number;
  time: number;
  expires: number | undefined;
  pinned: boolean;
  keyed: boolean;
  /** The copy that readers get. Ranking keeps what it reads out of an entry for as long as that object lives. */
  entry: Entry | undefined;
};

export function toRow(loaded: Loaded, slot: number, length: number): Row {
  const { ref, memory, session, position, vectors, version, learnt } = loaded;
  // biome-ignore format: one field a line would hide how little happens here
  return {
    ref, memory, session, position, vectors, version, learnt, slot, length,
    time: timeOf(memory), expires: expiryOf(memory), pinned: memory.pinned === true, keyed: memory.key !== undefined,
    entry: undefined,
  };
}

export const refsOf = (rows: readonly Row[]): Ref[] => rows.map(({ ref }) => ref);

/** Rough sizes in V8, for the bound on the cache. A row's includes its share of the views. */
export const BYTES = { user: 300, index: 3000, row: 400, vector: 200, term: 130, posting: 12, entry: 2000 };

export const rowBytes = ({ memory, vectors }: Entry): number =>
  BYTES.row + 2 * JSON.stringify(memory).length + vectors.length * (BYTES.vector + (vectors[0]?.byteLength ?? 0));

export const entryBytes = ({ memory }: Entry): number => BYTES.entry + 4 * memory.text.length;
