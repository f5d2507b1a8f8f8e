import { isDeepStrictEqual } from "node:util";
import { type Entry, indexTerms, lengthOf, type Ref } from "@agent-memlab/core";
import { BYTES, entryBytes, type Loaded, type Row, rowBytes, toRow } from "./row.ts";
import type { UserVersion } from "./versions.ts";
import { type UserScope, View } from "./view.ts";

/** A recall uses up to three: for the speakers, for its scope, and for every project. */
const MOST_VIEWS = 3;

/** One user's memories, postings and vectors, in the process. Postings only grow, so that a view need not copy them. */
export class UserIndex {
  /** A memory that has been replaced or forgotten leaves its slot empty. */
  readonly #slots: (Row | undefined)[] = [];
  readonly #byRef = new Map<Ref, Row>();
  readonly #occurrences = new Map<string, number[]>();
  /** The most recently used is last. */
  #views: { scope: UserScope; view: View }[] = [];
  #version: UserVersion | undefined;
  #rowBytes = BYTES.index;
  #entryBytes = 0;
  readonly serverStart: string;

  constructor(serverStart: string) {
    this.serverStart = serverStart;
  }

  get bytes(): number {
    return this.#rowBytes + this.#entryBytes;
  }

  get emptySlots(): number {
    return this.#slots.length - this.#byRef.size;
  }

  isAt(version: UserVersion | undefined): boolean {
    return version !== undefined && isDeepStrictEqual(version, this.#version);
  }

  /** Removes the rows that do not have these versions. The index is at no version until `endUpdate`. */
  beginUpdate(versions: ReadonlyMap<Ref, number>): void {
    this.#version = undefined;
    this.#views = [];
    for (const row of this.#byRef.values()) {
      if (versions.get(row.ref) === row.version) continue;
      this.#slots[row.slot] = undefined;
      this.#byRef.delete(row.ref);
      this.#rowBytes -= rowBytes(row);
      if (row.entry) this.#entryBytes -= entryBytes(row);
    }
  }

  has(ref: Ref): boolean {
    return this.#byRef.has(ref);
  }

  /** Analysing the text again is quicker than fetching its postings. */
  add(loaded: Loaded): void {
    const terms = indexTerms(loaded.memory.text);
    const row = toRow(loaded, this.#slots.length, lengthOf(terms));
    this.#slots.push(row);
    this.#byRef.set(row.ref, row);
    this.#rowBytes += rowBytes(row);
    for (const term of terms) {
      const slots = this.#occurrences.get(term);
      if (slots) slots.push(row.slot);
      else this.#occurrences.set(term, [row.slot]);
      this.#rowBytes += slots ? BYTES.posting : BYTES.term;
    }
  }

  endUpdate(version: UserVersion): void {
    this.#version = version;
  }

  view(scope: UserScope): View {
    const now = Date.now();
    const known = this.#views.find((it) => it.view.isValidAt(now) && isDeepStrictEqual(it.scope, scope));
    const used = known ?? { scope: structuredClone(scope), view: new View(this.#slots, this.#occurrences, scope) };
    this.#views = [...this.#views.filter((it) => it !== used), used].slice(-MOST_VIEWS);
    return used.view;
  }

  entryOf(row: Row): Entry {
    if (row.entry) return row.entry;
    const { ref, memory, session, position, vectors } = row;
    row.entry = { ref, memory: { ...memory }, session, position, vectors };
    // An older view may hold a row that has left the index.
    if (this.#slots[row.slot] === row) this.#entryBytes += entryBytes(row);
    return row.entry;
  }

  /** Frees what ranking has read out of the entries, which it can read again. */
  dropEntries(): void {
    for (const row of this.#byRef.values()) row.entry = undefined;
    this.#entryBytes = 0;
  }
}
