import type { Entry, Memory, Scope } from "@agent-memlab/core";
import { Catalog, type Row } from "../resident/catalog.ts";
import { SignBits } from "../resident/sign-bits.ts";
import { View } from "../resident/view.ts";
import type { Connection } from "./connection.ts";
import { termsOf } from "./terms.ts";
import type { Account } from "./users.ts";
import { toVectors } from "./vectors.ts";

/** Rows per step of loading. The event loop runs between steps. */
const STEP = 1000;
const ENTRY_CACHE_BYTES = 24 * 2 ** 20;

// biome-ignore format: it mirrors the columns of the query
type Change = [
  ref: number, version: number, session: number, position: number, revision: number, passages: number,
  memory: string | null, terms: string,
];

/** What this process holds of one user. It follows the file by asking for the rows changed since it last looked. */
export class Replica {
  readonly user: number;
  readonly epoch: number;
  readonly catalog = new Catalog();
  signBits: SignBits | undefined;
  #revision = 0;
  /** How many of the catalog's embedded rows have their sign bits. */
  #coded = 0;
  #lastView: { scope: string; view: View } | undefined;
  /** The rows that hold an entry, oldest first, and its size. */
  readonly #cached = new Map<Row, number>();
  #cachedBytes = 0;

  constructor({ user, epoch }: Pick<Account, "user" | "epoch">) {
    this.user = user;
    this.epoch = epoch;
  }

  get bytes(): number {
    return this.catalog.bytes + this.#cachedBytes + (this.signBits?.bytes ?? 0);
  }

  /** Takes one step towards a revision, and says whether it is there. */
  catchUp(db: Connection, revision: number): boolean {
    if (this.#revision === revision) return true;
    const changes = db.tuples<Change>(
      `SELECT ref, version, session, position, revision, passages, CAST(memory.bytes AS TEXT), CAST(terms.bytes AS TEXT)
       FROM memories
       LEFT JOIN vault AS memory ON memory.cell = memory_cell
       LEFT JOIN vault AS terms ON terms.cell = terms_cell
       WHERE user = ? AND revision > ? ORDER BY revision LIMIT ${STEP}`,
      ...[this.user, this.#revision],
    );
    this.#lastView = undefined;
    for (const change of changes) this.#apply(change);
    if (changes.length < STEP) this.#revision = revision;
    return this.#revision === revision;
  }

  #apply([ref, version, session, position, revision, passages, json, terms]: Change): void {
    let row = this.catalog.byRef[ref];
    if (json === null) this.catalog.remove(ref);
    else if (row?.version !== version) {
      const memory: Memory = JSON.parse(json);
      row = this.catalog.add({ ref, version, session, position }, memory, termsOf(terms, memory.text));
    }
    if (row && passages > 0) this.catalog.noteVectors(row, passages);
    this.#revision = revision;
  }

  /** Takes one step towards having sign bits for every vector, and says whether it is there. */
  codeVectors(db: Connection): boolean {
    const rows = this.catalog.embedded.slice(this.#coded, this.#coded + STEP);
    const loaded = db
      .tuples<[index: number, passages: number, bytes: Buffer]>(
        `SELECT wanted.key, passages, bytes
         FROM json_each(?) AS wanted
         CROSS JOIN memories ON user = ? AND ref = wanted.value
         JOIN vault ON cell = vectors_cell`,
        ...[JSON.stringify(rows.map((row) => row.ref)), this.user],
      )
      .map(([index, passages, bytes]) => ({ row: rows[index]!, vectors: toVectors(bytes, passages) }));
    for (const { row, vectors } of loaded) {
      this.signBits ??= new SignBits(loaded.flatMap((sample) => sample.vectors));
      for (const [index, vector] of vectors.entries()) this.signBits.add({ slot: row.slot, index }, vector);
    }
    this.#coded += rows.length;
    return this.isCoded;
  }

  get isCoded(): boolean {
    return this.#coded === this.catalog.embedded.length;
  }

  view(scope: Scope): View {
    const key = `${scope.asOf} ${JSON.stringify(scope)}`;
    if (this.#lastView?.scope !== key) this.#lastView = { scope: key, view: new View(this.catalog, scope) };
    return this.#lastView.view;
  }

  /** Reads whole memories. It leaves out any that is no longer as its row describes it. */
  load(db: Connection, rows: readonly Row[]): Map<Row, Entry> {
    const found = db.tuples<[index: number, version: number, json: string, passages: number, vectors: Buffer | null]>(
      `SELECT wanted.key, version, CAST(memory.bytes AS TEXT), passages, vectors.bytes
       FROM json_each(?) AS wanted
       CROSS JOIN memories ON user = ? AND ref = wanted.value
       JOIN vault AS memory ON memory.cell = memory_cell
       LEFT JOIN vault AS vectors ON vectors.cell = vectors_cell`,
      ...[JSON.stringify(rows.map((row) => row.ref)), this.user],
    );
    const entries = new Map<Row, Entry>();
    for (const [index, version, json, passages, bytes] of found) {
      const row = rows[index]!;
      if (row.version !== version) continue;
      const { ref, session, position } = row;
      entries.set(row, { ref, session, position, memory: JSON.parse(json), vectors: toVectors(bytes, passages) });
    }
    return entries;
  }

  keep(row: Row, entry: Entry): void {
    const bytes = 600 + 2 * entry.memory.text.length + entry.vectors.length * (entry.vectors[0]?.byteLength ?? 0);
    row.entry = entry;
    this.#cachedBytes += bytes - (this.#cached.get(row) ?? 0);
    this.#cached.set(row, bytes);
    if (this.#cachedBytes <= ENTRY_CACHE_BYTES) return;
    for (const [oldest, size] of this.#cached) {
      oldest.entry = undefined;
      this.#cached.delete(oldest);
      this.#cachedBytes -= size;
      if (this.#cachedBytes <= ENTRY_CACHE_BYTES / 2) break;
    }
  }
}
