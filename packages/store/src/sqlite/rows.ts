// From the rows of `memories` to those of a catalog.
import type { Memory, Ref } from "@agent-memlab/core";
import type { Catalog, Slot } from "../resident/catalog.ts";
import type { Connection } from "./connection.ts";
import { STEP } from "./sizes.ts";
import { termsOf } from "./terms.ts";
import { type Cell, getAllBytes } from "./vault.ts";

// biome-ignore format: it mirrors the columns of the query
export type Row = [
  ref: Ref, revision: number, version: number, session: number, position: number, passages: number,
  memoryCell: Cell, vectorsCell: Cell | null, memory: string | null, terms: string, learnt: 1 | null,
];

const SELECT_ROWS = `
  SELECT ref, revision, version, session, position, passages, memory_cell, vectors_cell,
         CAST(memory.bytes AS TEXT), CAST(terms.bytes AS TEXT), learnt
  FROM memories
  LEFT JOIN vault AS memory ON memory.cell = memory_cell
  LEFT JOIN vault AS terms ON terms.cell = terms_cell`;

/** The first of the living rows after one ref, up to and including another. */
export const rowsBetween = (db: Connection, user: number, after: Ref, last: Ref): Row[] =>
  db.tuples(
    `${SELECT_ROWS} WHERE user = ? AND ref > ? AND ref <= ? AND memory_cell IS NOT NULL ORDER BY ref LIMIT ${STEP}`,
    [user, after, last],
  );

/** The first of the rows that changed after a revision, forgotten ones included. */
export const rowsChangedSince = (db: Connection, user: number, revision: number): Row[] =>
  db.tuples(`${SELECT_ROWS} WHERE user = ? AND revision > ? ORDER BY revision LIMIT ${STEP}`, user, revision);

/** Makes the catalog agree with a row, whatever it had of it. Returns its slot if it has thereby gained vectors. */
export function applyRow(catalog: Catalog, row: Row): Slot | undefined {
  const [ref, , version, session, position, passages, memoryCell, vectorsCell, json, terms, learnt] = row;
  if (json === null) return void catalog.remove(ref);
  let slot = catalog.latest[ref];
  if (slot === undefined || catalog.columns.versions[slot] !== version) {
    const memory: Memory = JSON.parse(json);
    slot = catalog.add({ ref, version, session, position }, memory, termsOf(terms, memory.text));
    catalog.columns.memoryCells[slot] = memoryCell;
  }
  const { columns } = catalog;
  columns.learnt[slot] = learnt ?? 0;
  if (columns.passages[slot] === passages) return undefined;
  columns.passages[slot] = passages;
  columns.vectorsCells[slot] = vectorsCell!;
  return slot;
}

/** Views, not copies: the driver gives each blob a buffer of its own. */
function toVectors(bytes: Buffer | null, passages: number): Float32Array[] {
  if (!bytes) return [];
  const size = bytes.length / passages;
  const vectors: Float32Array[] = [];
  for (let at = 0; at < bytes.length; at += size) {
    vectors.push(new Float32Array(bytes.buffer, bytes.byteOffset + at, size / 4));
  }
  return vectors;
}

/** Only for live rows, and only in a transaction with which the catalog is up to date. */
export function vectorsOf(db: Connection, { columns }: Catalog, slots: readonly Slot[]): Float32Array[][] {
  const cells = slots.map((slot) => columns.vectorsCells[slot]!);
  return getAllBytes(db, cells).map((bytes, i) => toVectors(bytes, columns.passages[slots[i]!]!));
}
