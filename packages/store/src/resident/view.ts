import type { Postings, Ref, Scope, Slice } from "@agent-memlab/core";
import type { Catalog, Row } from "./catalog.ts";
import { rowsInScope } from "./scope.ts";

/** The part of a catalog that is in one scope at one moment. Later writes do not show in it. */
export class View {
  readonly rows: readonly Row[];
  /** By slot: 1 when in scope. */
  readonly visible: Uint8Array;
  readonly meanLength: number;
  readonly sessionCount: number;
  readonly passages: number;
  readonly #catalog: Catalog;

  constructor(catalog: Catalog, scope: Scope) {
    this.#catalog = catalog;
    this.rows = rowsInScope(catalog, scope);
    this.visible = new Uint8Array(catalog.rows.length);
    const sessionSeen = new Uint8Array(catalog.seating.length);
    let terms = 0;
    let passages = 0;
    for (const row of this.rows) {
      this.visible[row.slot] = 1;
      if (row.session !== 0) sessionSeen[row.session] = 1;
      terms += catalog.columns.lengths[row.slot]!;
      passages += row.passages;
    }
    this.meanLength = terms / (this.rows.length || 1);
    this.sessionCount = sessionSeen.reduce((sum, seen) => sum + seen, 0);
    this.passages = passages;
  }

  postings(term: string): Postings {
    const { visible } = this;
    const { occurrences, columns } = this.#catalog;
    const slots = occurrences.get(term) ?? [];
    const room = slots.length;
    const table = new Int32Array(4 * room);
    let size = 0;
    for (let i = 0; i < room; i++) {
      const slot = slots[i]!;
      if (slot >= visible.length || visible[slot] === 0) continue;
      let count = 1;
      for (; i + 1 < room && slots[i + 1] === slot; i++) count++;
      table[size] = columns.refs[slot]!;
      table[room + size] = count;
      table[2 * room + size] = columns.lengths[slot]!;
      table[3 * room + size] = columns.sessions[slot]!;
      size++;
    }
    const column = (index: number): Int32Array => table.subarray(index * room, index * room + size);
    return { refs: column(0), counts: column(1), lengths: column(2), sessions: column(3) };
  }

  slice({ speaker, period, pinned }: Slice, limit: number): Ref[] {
    const { pins, everyone, bySpeaker } = this.#catalog;
    const spoken = speaker === undefined ? everyone : bySpeaker.get(speaker);
    const wanted = (row: Row): boolean =>
      this.visible[row.slot] === 1 && (speaker === undefined || row.speaker === speaker);
    const rows = pinned ? pins.latest(Infinity, period, wanted) : spoken?.latest(limit, period, wanted);
    return rows?.map((row) => row.ref) ?? [];
  }

  around(refs: readonly Ref[], radius: number): Row[] {
    const found = new Set<Row>();
    for (const ref of refs) {
      const centre = this.#rowOf(ref);
      if (!centre) continue;
      found.add(centre);
      const seats = this.#catalog.seating[centre.session] ?? [];
      const last = Math.min(centre.position + radius, seats.length - 1);
      for (let position = Math.max(centre.position - radius, 0); position <= last; position++) {
        const row = this.#rowOf(seats[position] ?? 0);
        // A seat still names a memory that has since been moved elsewhere.
        if (row?.session === centre.session && row.position === position) found.add(row);
      }
    }
    return [...found].sort((a, b) => a.ref - b.ref);
  }

  /** The first `limit` rows after a ref, in the order of first writing. */
  after(ref: Ref, limit: number): Row[] {
    const found: Row[] = [];
    for (let next = ref + 1; next < this.#catalog.byRef.length && found.length < limit; next++) {
      const row = this.#rowOf(next);
      if (row) found.push(row);
    }
    return found;
  }

  #rowOf(ref: Ref): Row | undefined {
    let row = this.#catalog.byRef[ref];
    while (row && this.visible[row.slot] !== 1) row = row.previous;
    return row;
  }
}
