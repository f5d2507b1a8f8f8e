// SQLite moves rows between pages as a table changes, and leaves old copies behind that only a VACUUM of the whole file
// removes. It never moves a row that was appended at the end and is only ever overwritten at the same size.
// So all that a user wrote lives in such rows, called cells. Erasing one is writing zeros over it.
import type { Connection } from "./connection.ts";

export type Cell = number;

/** A view, not a copy. */
export const toBytes = (array: ArrayBufferView): Buffer =>
  Buffer.from(array.buffer, array.byteOffset, array.byteLength);

export function putBytes(db: Connection, bytes: Uint8Array): Cell {
  const cell = db.value<Cell>("SELECT cell FROM free_cells WHERE size = ? LIMIT 1", bytes.length);
  if (cell === undefined) return Number(db.run("INSERT INTO vault (bytes) VALUES (?)", bytes).lastInsertRowid);
  db.run("DELETE FROM free_cells WHERE size = ? AND cell = ?", bytes.length, cell);
  db.run("UPDATE vault SET bytes = ? WHERE cell = ?", bytes, cell);
  return cell;
}

/** One of eight sizes per doubling, so that an erased cell soon fits something else. */
export function paddedSize(length: number): number {
  const step = Math.max(16, 2 ** Math.floor(Math.log2(length) - 3));
  return Math.ceil(length / step) * step;
}

export function putText(db: Connection, text: string): Cell {
  const padded = Buffer.allocUnsafe(paddedSize(Buffer.byteLength(text))).fill(" ");
  padded.write(text);
  return putBytes(db, padded);
}

export const putJson = (db: Connection, value: unknown): Cell => putText(db, JSON.stringify(value));

export const getJson = <T>(db: Connection, cell: Cell): T =>
  JSON.parse(db.value<string>("SELECT CAST(bytes AS TEXT) FROM vault WHERE cell = ?", cell)!);

const CELLS_IN_ORDER = "FROM json_each(?) AS wanted LEFT JOIN vault ON cell = wanted.value ORDER BY wanted.rowid";

export const getAllBytes = (db: Connection, cells: readonly (Cell | null)[]): (Buffer | null)[] =>
  db.column(`SELECT bytes ${CELLS_IN_ORDER}`, JSON.stringify(cells));

export const getAllJson = <T>(db: Connection, cells: readonly Cell[]): T[] =>
  db
    .column<string>(`SELECT CAST(bytes AS TEXT) ${CELLS_IN_ORDER}`, JSON.stringify(cells))
    .map((json) => JSON.parse(json));

export function erase(db: Connection, ...cells: (Cell | null)[]): void {
  for (const cell of cells) {
    if (cell === null) continue;
    db.run("UPDATE vault SET bytes = zeroblob(length(bytes)) WHERE cell = ?", cell);
    db.run("INSERT INTO free_cells SELECT length(bytes), cell FROM vault WHERE cell = ?", cell);
  }
}
