import { isDeepStrictEqual } from "node:util";
import { type Corpus, type Entry, indexTerms, type Ref, type Scope } from "@agent-memlab/core";
import { inScope } from "../../in-scope.ts";
import { Catalog, type Slot } from "../../resident/catalog.ts";
import { nearestOf } from "../../resident/top-scores.ts";
import { View } from "../../resident/view.ts";
import { Views } from "../../resident/views.ts";
import { type CachedMemory, entryBytes, rowBytes } from "./cached-memory.ts";
import type { UserVersion } from "./versions.ts";

/** One user's memories, postings and vectors, in the process. */
export class UserIndex {
  readonly serverStart: string;
  readonly #catalog = new Catalog();
  /** A memory that has been replaced or forgotten leaves its slot empty. Reads under way keep the array that they had. */
  #rows: (CachedMemory | undefined)[] = [];
  readonly #views = new Views();
  #version: UserVersion | undefined;
  #rowBytes = 0;
  #entryBytes = 0;
  emptySlots = 0;

  constructor(serverStart: string) {
    this.serverStart = serverStart;
  }

  get bytes(): number {
    return this.#catalog.bytes + this.#views.bytes + this.#rowBytes + this.#entryBytes;
  }

  isAt(version: UserVersion | undefined): boolean {
    return version !== undefined && isDeepStrictEqual(version, this.#version);
  }

  /** Removes the rows that do not have these versions. The index is at no version until `endUpdate`. */
  beginUpdate(versions: ReadonlyMap<Ref, number>): void {
    this.#version = undefined;
    this.#views.clear();
    this.#rows = this.#rows.map((row) => {
      if (!row || versions.get(row.ref) === row.version) return row;
      this.#catalog.remove(row.ref);
      this.emptySlots++;
      this.#rowBytes -= rowBytes(row);
      if (row.entry) this.#entryBytes -= entryBytes(row);
      return undefined;
    });
  }

  has(ref: Ref): boolean {
    const slot = this.#catalog.latest[ref];
    return slot !== undefined && this.#rows[slot] !== undefined;
  }

  /** Analysing the text again is quicker than fetching its postings. */
  add(row: CachedMemory): void {
    const slot = this.#catalog.add(row, row.memory, indexTerms(row.memory.text));
    this.#catalog.columns.learnt[slot] = Number(row.learnt);
    this.#rows[slot] = row;
    this.#rowBytes += rowBytes(row);
  }

  endUpdate(version: UserVersion): void {
    this.#version = version;
  }

  speakers(): readonly string[] {
    return this.#catalog.speakers(Date.now());
  }

  /** Later updates do not show in it. Its vector search is exact, as the server's is. */
  corpus(scope: Scope): Corpus {
    const rows = this.#rows;
    const view = this.#views.of(scope, () => this.#newView(scope));
    return {
      async search(search) {
        const { vectors, limit } = search;
        const visible =
          vectors.length === 0 ? [] : (rows.filter((_, slot) => view.visible[slot] === 1) as CachedMemory[]);
        const nearest = vectors.map((vector) => nearestOf(visible, vector, limit));
        return view.found(search, nearest);
      },
      around: async (refs, radius) => view.around(refs, radius).map((slot) => this.#entryOf(rows[slot]!, slot)),
    };
  }

  /** Frees what ranking has read out of the entries, which it can read again. */
  dropEntries(): void {
    for (const row of this.#rows) if (row) row.entry = undefined;
    this.#entryBytes = 0;
  }

  #newView({ ids, sessions, sources, ...rest }: Scope): View {
    const named =
      (ids ?? sessions ?? sources) &&
      inScope(
        this.#rows.flatMap((row) => row ?? []),
        { ids, sessions, sources },
      );
    return new View(this.#catalog, { ...rest, refs: named?.map(({ ref }) => ref) }, Date.now());
  }

  #entryOf(row: CachedMemory, slot: Slot): Entry {
    if (row.entry) return row.entry;
    const { ref, memory, session, position, vectors } = row;
    row.entry = { ref, memory: { ...memory }, session, position, vectors };
    // An older read may hold a row that has left the index.
    if (this.#rows[slot] === row) this.#entryBytes += entryBytes(row);
    return row.entry;
  }
}
