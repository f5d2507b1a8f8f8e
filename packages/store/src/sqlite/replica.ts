import type { Entry, Memory, Ref, Scope } from "@agent-memlab/core";
import { Catalog, type Slot } from "../resident/catalog.ts";
import { EntryCache } from "../resident/entry-cache.ts";
import { View } from "../resident/view.ts";
import { Views } from "../resident/views.ts";
import type { Connection } from "./connection.ts";
import { numbered } from "./numbered-scope.ts";
import { ReplicaVectors } from "./replica-vectors.ts";
import { applyRow, type Row, rowsBetween, rowsChangedSince, vectorsOf } from "./rows.ts";
import { isUsable, segmentOf } from "./segments.ts";
import { mostChanges, STEP } from "./sizes.ts";
import { getTable } from "./tables.ts";
import type { UserVersion } from "./users.ts";
import { getAllJson } from "./vault.ts";

const SEGMENTS_PER_STEP = 16;
const LEAST_ENTRY_BYTES = 3 * 2 ** 20;

/**
 * What this process holds of one user. It loads their segments and the rows that those leave out, and then follows the
 * file by asking for the rows that have changed since it began.
 */
export class Replica {
  /** How the user stood when it began to load. */
  readonly origin: UserVersion;
  readonly catalog = new Catalog();
  readonly vectors: ReplicaVectors;
  readonly entries = new EntryCache();
  readonly #room: number;
  #loadedTo: Ref = 0;
  #revision: number;
  #hasCaughtUp = false;
  readonly #views = new Views();

  /** Entries are cached while the index leaves some of `room`, which is in bytes. */
  constructor(origin: UserVersion, room: number) {
    this.#room = room;
    this.origin = origin;
    this.vectors = new ReplicaVectors(origin.user, this.catalog);
    this.#revision = origin.revision;
  }

  get bytes(): number {
    return this.catalog.bytes + this.vectors.bytes + this.entries.bytes + this.#views.bytes;
  }

  /** Whether it can still serve. One that has yet to catch up is never too old, or a fast writer could starve it. */
  canFollow({ user, epoch, revision }: UserVersion): boolean {
    const { origin } = this;
    const isOld = this.#hasCaughtUp && revision - origin.revision > mostChanges(origin.lastRef);
    return user === origin.user && epoch === origin.epoch && !isOld;
  }

  isAt(revision: number): boolean {
    return this.#hasCaughtUp && this.#revision === revision;
  }

  /** Takes one step towards a revision, and says whether it is there. */
  catchUp(db: Connection, revision: number): boolean {
    if (!this.#load(db)) return false;
    if (this.#revision !== revision) {
      const changes = rowsChangedSince(db, this.origin.user, this.#revision);
      this.#views.clear();
      this.#apply(changes);
      this.#revision = changes.length < STEP ? revision : changes.at(-1)![1];
    }
    this.#hasCaughtUp ||= this.#revision === revision;
    return this.#revision === revision;
  }

  /** Takes one step, and says whether all is loaded. The file may change between steps, which `catchUp` then mends. */
  #load(db: Connection): boolean {
    const { user, lastRef } = this.origin;
    for (let step = 0; step < SEGMENTS_PER_STEP && this.#loadedTo < lastRef; step++) {
      const segment = segmentOf(db, user, this.#loadedTo + 1);
      const end = segment?.lastRef ?? lastRef;
      if (segment && isUsable(segment)) {
        const first = this.catalog.addTables(getTable(db, segment.rowsCell!), getTable(db, segment.termsCell!));
        this.vectors.expectSegment(segment, first);
        this.#loadedTo = end;
      } else {
        const rows = rowsBetween(db, user, this.#loadedTo, end);
        this.#apply(rows);
        this.#loadedTo = rows.length < STEP ? end : rows.at(-1)![0];
        break;
      }
    }
    return this.#loadedTo >= lastRef;
  }

  #apply(rows: readonly Row[]): void {
    for (const row of rows) {
      const embedded = applyRow(this.catalog, row);
      if (embedded === undefined) continue;
      this.vectors.expect(embedded);
      this.entries.drop(embedded);
    }
  }

  view(db: Connection, scope: Scope): View {
    return this.#views.of(scope, () => new View(this.catalog, numbered(db, this.origin.user, scope), Date.now()));
  }

  // These two are only for live rows, and only in the transaction that has just caught up.

  memoriesOf(db: Connection, slots: readonly Slot[]): Memory[] {
    const cells = slots.map((slot) => this.catalog.columns.memoryCells[slot]!);
    return getAllJson(db, cells);
  }

  loadEntries(db: Connection, slots: readonly Slot[]): Entry[] {
    const { refs, sessions, positions } = this.catalog.columns;
    const memories = this.memoriesOf(db, slots);
    const vectors = vectorsOf(db, this.catalog, slots);
    // A user with a large index seldom meets the same one twice anyway.
    const room = Math.max(LEAST_ENTRY_BYTES, this.#room - this.catalog.bytes - this.vectors.bytes);
    return slots.map((slot, i) => {
      const entry = {
        ref: refs[slot]!,
        session: sessions[slot]!,
        position: positions[slot]!,
        memory: memories[i]!,
        vectors: vectors[i]!,
      };
      this.entries.keep(slot, entry, room);
      return entry;
    });
  }
}
