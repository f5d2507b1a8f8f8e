/** What searching and filtering need to know of each version of a memory, by slot. */
export const emptyColumns = (length: number) => ({
  refs: new Int32Array(length),
  /** Tells a version from the others with the same ref. */
  versions: new Float64Array(length),
  sessions: new Int32Array(length),
  positions: new Int32Array(length),
  times: new Float64Array(length),
  /** `Infinity` for never. */
  expiries: new Float64Array(length),
  /** In terms. */
  lengths: new Int32Array(length),
  /** How many vectors it has. */
  passages: new Int32Array(length),
  pinned: new Uint8Array(length),
  learnt: new Uint8Array(length),
  // Indexes into the catalog's labels, or 0 for none.
  speakers: new Int32Array(length),
  keys: new Int32Array(length),
  metadata: new Int32Array(length),
  // Where SQLite keeps the rest. A cell may be put to another use once its row is dead.
  memoryCells: new Float64Array(length),
  vectorsCells: new Float64Array(length),
});

export type Columns = ReturnType<typeof emptyColumns>;

const ONE_ROW = emptyColumns(1);
const NAMES = Object.keys(ONE_ROW) as (keyof Columns)[];

export const ROW_BYTES = NAMES.reduce((sum, name) => sum + ONE_ROW[name].byteLength, 0);

/** Copies the first `count` rows to a slot. */
export function copyRows(from: Columns, count: number, to: Columns, slot = 0): Columns {
  for (const name of NAMES) to[name].set(from[name].subarray(0, count), slot);
  return to;
}
