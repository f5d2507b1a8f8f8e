import type { Found, Postings, Ref, Search, Slice } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";
import type { Catalog, Slot } from "./catalog.ts";
import { type NumberedScope, visibleIn } from "./scope.ts";

type Totals = Pick<Found, "size" | "meanLength" | "sessionCount"> & { passages: number };

/** A common word's postings take long to gather, and are asked for again and again. So a view keeps some. */
const KEPT_POSTINGS = { leastLength: 2000, bytesPerRow: 64 };

function totalsOf({ columns, turns }: Catalog, visible: Uint8Array): Totals {
  const sessionSeen = new Uint8Array(turns.length + 1);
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
  readonly #catalog: Catalog;
  readonly #madeAt: number;
  readonly #nextExpiry: number;
  #totals: Totals | undefined;
  #kept: LRUCache<string, Postings> | undefined;

  constructor(catalog: Catalog, scope: NumberedScope, now: number) {
    this.#catalog = catalog;
    this.visible = visibleIn(catalog, scope, now);
    this.#madeAt = now;
    this.#nextExpiry = catalog.nextExpiry(now);
  }

  get bytes(): number {
    return this.visible.length + (this.#kept?.calculatedSize ?? 0);
  }

  isValidAt(now: number): boolean {
    return now >= this.#madeAt && now < this.#nextExpiry;
  }

  get totals(): Totals {
    this.#totals ??= totalsOf(this.#catalog, this.visible);
    return this.#totals;
  }

  /** The answer to a search, given that to its vectors. */
  found({ terms, slices, limit }: Search, nearest: Ref[][]): Found {
    const { size, meanLength, sessionCount } = this.totals;
    const postings = terms.map((term) => this.#kept?.get(term) ?? this.#postings(term));
    return { size, meanLength, sessionCount, postings, nearest, slices: slices.map((it) => this.#slice(it, limit)) };
  }

  #postings(term: string): Postings {
    const { visible } = this;
    const { refs, lengths, sessions } = this.#catalog.columns;
    const slots = this.#catalog.terms.occurrences(term);
    const room = slots.length;
    const table = new Int32Array(4 * room);
    let size = 0;
    for (let i = 0; i < room; i++) {
      const slot = slots[i]!;
      if (slot >= visible.length || visible[slot] === 0) continue;
      let count = 1;
      for (; i + 1 < room && slots[i + 1] === slot; i++) count++;
      table[size] = refs[slot]!;
      table[room + size] = count;
      table[2 * room + size] = lengths[slot]!;
      table[3 * room + size] = sessions[slot]!;
      size++;
    }
    const column = (index: number): Int32Array => table.subarray(index * room, index * room + size);
    const postings = { refs: column(0), counts: column(1), lengths: column(2), sessions: column(3) };
    if (room >= KEPT_POSTINGS.leastLength) {
      this.#kept ??= new LRUCache({ maxSize: KEPT_POSTINGS.bytesPerRow * visible.length });
      this.#kept.set(term, postings, { size: table.byteLength });
    }
    return postings;
  }

  #slice({ speaker, period, pinned, keyed }: Slice, limit: number): Ref[] {
    const catalog = this.#catalog;
    const { columns, labels } = catalog;
    const timeline = keyed ? catalog.keyed : speaker === undefined ? catalog.everyone : catalog.bySpeaker.get(speaker);
    const wanted = (slot: Slot): boolean =>
      this.visible[slot] === 1 &&
      (speaker === undefined || labels.text(columns.speakers[slot]!) === speaker) &&
      (!keyed || columns.keys[slot] !== 0);
    const slots = pinned ? catalog.pins.latest(Infinity, period, wanted) : timeline?.latest(limit, period, wanted);
    return slots?.map((slot) => columns.refs[slot]!) ?? [];
  }

  /** In the order of their refs. */
  around(centres: readonly Ref[], radius: number): Slot[] {
    const { refs, sessions, positions } = this.#catalog.columns;
    const found = new Set<Slot>();
    for (const ref of centres) {
      const centre = this.#slotOf(ref);
      if (centre === undefined) continue;
      found.add(centre);
      const turns = this.#catalog.turns[sessions[centre]!] ?? [];
      const last = Math.min(positions[centre]! + radius, turns.length - 1);
      for (let position = Math.max(positions[centre]! - radius, 0); position <= last; position++) {
        const slot = this.#slotOf(turns[position] ?? 0);
        // A position still names a memory that has since been moved elsewhere.
        if (slot !== undefined && sessions[slot] === sessions[centre] && positions[slot] === position) found.add(slot);
      }
    }
    return [...found].sort((a, b) => refs[a]! - refs[b]!);
  }

  /** The first `limit` rows after a ref, in the order of first writing. */
  after(ref: Ref, limit: number): Slot[] {
    const found: Slot[] = [];
    for (let next = ref + 1; next < this.#catalog.latest.length && found.length < limit; next++) {
      const slot = this.#slotOf(next);
      if (slot !== undefined) found.push(slot);
    }
    return found;
  }

  #slotOf(ref: Ref): Slot | undefined {
    let slot = this.#catalog.latest[ref];
    while (slot !== undefined && this.visible[slot] !== 1) slot = this.#catalog.previous.get(slot);
    return slot;
  }
}
