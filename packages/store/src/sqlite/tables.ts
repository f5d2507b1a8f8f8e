// A table is a record of typed arrays and JSON values. In a cell it is a line of JSON, and then each array's bytes, so that
// reading it copies nothing.
import type { Connection } from "./connection.ts";
import { type Cell, paddedSize, putBytes, toBytes } from "./vault.ts";

const ARRAYS = { Int8Array, Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array };

type Kind = keyof typeof ARRAYS;
type Heading = { values: object; arrays: [name: string, kind: Kind, length: number][] };

const aligned = (length: number): number => 8 * Math.ceil(length / 8);

export function putTable(db: Connection, table: object): Cell {
  const fields = Object.entries(table);
  const arrays: [string, InstanceType<(typeof ARRAYS)[Kind]>][] = fields.filter(([, it]) => ArrayBuffer.isView(it));
  const heading: Heading = {
    values: Object.fromEntries(fields.filter(([, it]) => !ArrayBuffer.isView(it))),
    arrays: arrays.map(([name, array]) => [name, array[Symbol.toStringTag], array.length]),
  };
  const parts = [Buffer.from(`${JSON.stringify(heading)}\n`), ...arrays.map(([, array]) => toBytes(array))];
  const bytes = Buffer.alloc(paddedSize(parts.reduce((sum, { length }) => sum + aligned(length), 0)));
  parts.reduce((at, part) => at + aligned(part.copy(bytes, at)), 0);
  return putBytes(db, bytes);
}

export function getTable<Table>(db: Connection, cell: Cell): Table {
  const bytes = db.value<Buffer>("SELECT bytes FROM vault WHERE cell = ?", cell)!;
  let at = bytes.indexOf("\n") + 1;
  const { values, arrays }: Heading = JSON.parse(bytes.toString("utf8", 0, at));
  const views = arrays.map(([name, kind, length]) => {
    const view = new ARRAYS[kind](bytes.buffer as ArrayBuffer, bytes.byteOffset + aligned(at), length);
    at = aligned(at) + view.byteLength;
    return [name, view];
  });
  // Spreading would give each table a shape of its own in V8, and make every look at one slow.
  return Object.fromEntries([...Object.entries(values), ...views]);
}
