import type { Found, Postings, Ref, Scope, Slice } from "@agent-memlab/core";
import type { Catalog, Row } from "./catalog.ts";
import { visibleIn } from "./scope.ts";

type Totals = Pick<Found, "size" | "meanLength" | "sessionCount"> & { passages: number };

function totalsOf({ columns, seating }: Catalog, visible: Uint8Array): Totals {
  const sessionSeen = new Uint8Array(seating.length + 1);
  let size = 0;
  let terms = 0;
  let passages = 0;
  for (let slot = 0; slot < visible.length; slot++) {
    if (visible[slot] === 0) continue;
    size++;
    terms += columns.lengths[slot]!;
    passages += columns.passages[slot]!;
    sessionSeen[columns.sessions[slot]!] = 1;
  }
  const sessionCount = sessionSeen.subarray(1).reduce((sum, seen) => sum + seen, 0);
  return { size, meanLength: terms / (size || 1), sessionCount, passages };
}

/** The part of a catalog that is in one scope at one moment. Later writes do not show in it. */
export class View {
  /** By slot: 1 when in scope. */
  readonly visible: Uint8Array;
  readonly totals: Totals;
  readonly #catalog: Catalog;
  readonly #nextExpiry: number;
  #embedded: Row[] | undefined;

  constructor(catalog: Catalog, scope: Scope, now: number) {
    this.#catalog = catalog;
    this.visible = visibleIn(catalog, scope, now);
    this.totals = totalsOf(catalog, this.visible);
    this.#nextExpiry = catalog.nextExpiry(now);
  }

  isValidAt(now: number): boolean {
    return now < this.#nextExpiry;
  }

  /** The rows that have vectors. */
  get embedded(): readonly Row[] {
    this.#embedded ??= this.#catalog.embedded.filter((row) => this.visible[row.slot] === 1);
    return this.#embedded;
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

  slice({ speaker, period, pinned, keyed }: Slice, limit: number): Ref[] {
    const { pins, everyone, keyedByTime, bySpeaker } = this.#catalog;
    const timeline = keyed ? keyedByTime : speaker === undefined ? everyone : bySpeaker.get(speaker);
    const wanted = (row: Row): boolean =>
      this.visible[row.slot] === 1 &&
      (speaker === undefined || row.speaker === speaker) &&
      (!keyed || row.key !== undefined);
    const rows = pinned ? pins.latest(Infinity, period, wanted) : timeline?.latest(limit, period, wanted);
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
