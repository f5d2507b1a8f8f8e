import { dot, type Entry, type Memory, type Scope } from "@agent-memlab/core";
import { Catalog, type Row } from "../resident/catalog.ts";
import { EntryCache } from "../resident/entry-cache.ts";
import { RoughVectors } from "../resident/rough-vectors.ts";
import { type Passage, SignBits } from "../resident/sign-bits.ts";
import { View } from "../resident/view.ts";
import type { Connection } from "./connection.ts";
import { termsOf } from "./terms.ts";
import type { Account } from "./users.ts";
import { type Cell, getAllBytes, getAllJson } from "./vault.ts";
import { toVectors } from "./vectors.ts";

/** Rows per step of loading. The event loop runs between steps. */
const STEP = 1000;
const MOST_VIEWS = 6;
const USER_BYTES = 64 * 2 ** 20;
const LEAST_ENTRY_BYTES = 3 * 2 ** 20;

// biome-ignore format: it mirrors the columns of the query
type Change = [
  ref: number, version: number, session: number, position: number, revision: number, passages: number,
  memoryCell: Cell, vectorsCell: Cell | null, memory: string | null, terms: string, learnt: 1 | null,
];

/** What this process holds of one user. It follows the file by asking for the rows changed since it last looked. */
export class Replica {
  readonly user: number;
  readonly epoch: number;
  readonly catalog = new Catalog();
  signBits: SignBits | undefined;
  /** In the same places as their sign bits. */
  readonly roughVectors = new RoughVectors();
  readonly #entries = new EntryCache();
  #revision = 0;
  // By slot. A cell may be put to another use once its row is dead, so these are read only for live rows, and only in
  // the transaction that has just caught up.
  readonly #memoryCells: Cell[] = [];
  readonly #vectorsCells: (Cell | null)[] = [];
  /** How many of the catalog's embedded rows have their sign bits. */
  #coded = 0;
  /** By scope, until the next change. A recall lists a few other scopes, which must not push out its own. */
  readonly #views = new Map<string, View>();

  constructor({ user, epoch }: Pick<Account, "user" | "epoch">) {
    this.user = user;
    this.epoch = epoch;
  }

  get bytes(): number {
    return this.#indexBytes + this.#entries.bytes;
  }

  get #indexBytes(): number {
    return this.catalog.bytes + this.roughVectors.bytes + (this.signBits?.bytes ?? 0);
  }

  /** Entries get the room that the index leaves. A user with a large index seldom meets the same one twice anyway. */
  keep(row: Row, entry: Entry): void {
    this.#entries.keep(row, entry, Math.max(LEAST_ENTRY_BYTES, USER_BYTES - this.#indexBytes));
  }

  /** Takes one step towards a revision, and says whether it is there. */
  catchUp(db: Connection, revision: number): boolean {
    if (this.#revision === revision) return true;
    const changes = db.tuples<Change>(
      `SELECT ref, version, session, position, revision, passages, memory_cell, vectors_cell,
              CAST(memory.bytes AS TEXT), CAST(terms.bytes AS TEXT), learnt
       FROM memories
       LEFT JOIN vault AS memory ON memory.cell = memory_cell
       LEFT JOIN vault AS terms ON terms.cell = terms_cell
       WHERE user = ? AND revision > ? ORDER BY revision LIMIT ${STEP}`,
      [this.user, this.#revision],
    );
    this.#views.clear();
    for (const change of changes) this.#apply(change);
    if (changes.length < STEP) this.#revision = revision;
    return this.#revision === revision;
  }

  #apply(change: Change): void {
    const [ref, version, session, position, revision, passages, memoryCell, vectorsCell, json, terms, learnt] = change;
    let row = this.catalog.byRef[ref];
    if (json === null) this.catalog.remove(ref);
    else if (row?.version !== version) {
      const memory: Memory = JSON.parse(json);
      row = this.catalog.add({ ref, version, session, position }, memory, termsOf(terms, memory.text));
      this.#memoryCells.push(memoryCell);
      this.#vectorsCells.push(null);
    }
    if (row) this.catalog.columns.learnt[row.slot] = learnt ?? 0;
    if (row && passages > 0 && this.#vectorsCells[row.slot] === null) {
      this.catalog.noteVectors(row, passages);
      this.#vectorsCells[row.slot] = vectorsCell;
    }
    this.#revision = revision;
  }

  /** Takes one step towards having every vector as bits and as bytes, and says whether it is there. */
  codeVectors(db: Connection): boolean {
    const step = this.catalog.embedded.slice(this.#coded, this.#coded + STEP);
    const rows = step.filter((row) => this.catalog.isLive(row));
    const vectors = this.#vectorsOf(db, rows);
    for (const [i, { slot }] of rows.entries()) {
      this.signBits ??= new SignBits(vectors.flat());
      for (const [index, vector] of vectors[i]!.entries()) {
        this.signBits.add({ slot, index }, vector);
        this.roughVectors.add(vector);
      }
    }
    this.#coded += step.length;
    return this.isCoded;
  }

  get isCoded(): boolean {
    return this.#coded === this.catalog.embedded.length;
  }

  view(scope: Scope): View {
    const key = `${scope.asOf} ${JSON.stringify(scope)}`;
    const known = this.#views.get(key);
    const view = known?.isValidAt(Date.now()) ? known : new View(this.catalog, scope, Date.now());
    this.#views.delete(key);
    if (this.#views.size === MOST_VIEWS) this.#views.delete(this.#views.keys().next().value!);
    this.#views.set(key, view);
    return view;
  }

  memoriesOf(db: Connection, rows: readonly Row[]): Memory[] {
    const cells = rows.map(({ slot }) => this.#memoryCells[slot]!);
    return getAllJson(db, cells);
  }

  entriesOf(db: Connection, rows: readonly Row[]): Entry[] {
    const memories = this.memoriesOf(db, rows);
    const vectors = this.#vectorsOf(db, rows);
    return rows.map(({ ref, session, position }, i) => ({
      ref,
      session,
      position,
      memory: memories[i]!,
      vectors: vectors[i]!,
    }));
  }

  /** The exact cosine, from the one vector's bytes in the file. */
  similarity(db: Connection, query: Float32Array, { slot, index }: Passage): number {
    const span = [1 + index * query.byteLength, query.byteLength];
    const bytes = db.value<Buffer>(
      "SELECT substr(bytes, ?, ?) FROM vault WHERE cell = ?",
      span,
      this.#vectorsCells[slot],
    )!;
    return dot(query, new Float32Array(bytes.buffer, bytes.byteOffset, query.length));
  }

  #vectorsOf(db: Connection, rows: readonly Row[]): Float32Array[][] {
    const cells = rows.map(({ slot }) => this.#vectorsCells[slot]!);
    return getAllBytes(db, cells).map((bytes, i) => toVectors(bytes, this.catalog.columns.passages[rows[i]!.slot]!));
  }
}
