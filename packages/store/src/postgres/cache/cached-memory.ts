import type { Entry } from "@agent-memlab/core";

/** One version of a memory, as the server holds it. */
export type CachedMemory = Entry & {
  version: number;
  learnt: boolean;
  /** The copy that readers get. Ranking keeps what it reads out of an entry for as long as that object lives. */
  entry?: Entry;
};

/** Rough sizes in V8, for the bound on the cache. A row's includes its share of the views. */
export const BYTES = { user: 300, row: 300, vector: 200, entry: 2000 };

export const rowBytes = ({ memory, vectors }: Entry): number =>
  BYTES.row + 2 * JSON.stringify(memory).length + vectors.length * (BYTES.vector + (vectors[0]?.byteLength ?? 0));

export const entryBytes = ({ memory }: Entry): number => BYTES.entry + 4 * memory.text.length;
