import { lengthOf, type Memory, type Ref, timeOf } from "@agent-memlab/core";
import { expiryOf } from "../drafts.ts";
import { type Columns, copyRows, emptyColumns, ROW_BYTES } from "./columns.ts";
import { Labels } from "./labels.ts";
import { TermIndex } from "./term-index.ts";
import type { TermTable } from "./term-table.ts";
import { Timeline } from "./timeline.ts";

/** A row's place in the columns. */
export type Slot = number;

/** Where a store put one version of a memory. */
export type Placement = { ref: Ref; version: number; session: number; position: number };

/** Rows as they are stored. */
export type RowTable = Columns & { labels: string[] };

// Rough sizes on V8's heap, for the bound on the cache.
const BYTES = { catalog: 8000, lookups: 50 };

/**
 * One user's search index, in memory. It only ever grows: a replaced memory gets a new row, and the old one is marked.
 * So a write costs a few appends, and a search that began before it carries on undisturbed.
 */
export class Catalog {
  size = 0;
  /** They have room for more than `size`, and are replaced when that runs out. */
  columns = emptyColumns(128);
  /** By slot: 0 once it has been replaced or forgotten. */
  live = new Uint8Array(128);
  readonly labels = new Labels();
  readonly terms = new TermIndex();
  /** The slot of each ref's latest version, and of the version that each slot replaced. */
  readonly latest: (Slot | undefined)[] = [];
  readonly previous = new Map<Slot, Slot>();
  /** The refs of each session, by position. */
  readonly turns: (Ref[] | undefined)[] = [];
  readonly expiring: Slot[] = [];
  readonly everyone = new Timeline(this);
  readonly pins = new Timeline(this);
  readonly keyed = new Timeline(this);
  readonly bySpeaker = new Map<string, Timeline>();
  #speakers: { names: readonly string[]; until: number } | undefined;

  get bytes(): number {
    const rows = this.live.length * ROW_BYTES + this.size * BYTES.lookups;
    return BYTES.catalog + rows + this.labels.bytes + this.terms.bytes;
  }

  add({ ref, version, session, position }: Placement, memory: Memory, terms: readonly string[]): Slot {
    const slot = this.#reserve(1);
    const { columns, labels } = this;
    columns.refs[slot] = ref;
    columns.versions[slot] = version;
    columns.sessions[slot] = session;
    columns.positions[slot] = position;
    columns.times[slot] = timeOf(memory);
    columns.expiries[slot] = expiryOf(memory) ?? Infinity;
    columns.lengths[slot] = lengthOf(terms);
    columns.pinned[slot] = memory.pinned ? 1 : 0;
    columns.speakers[slot] = labels.add(memory.speaker);
    columns.keys[slot] = labels.add(memory.key);
    columns.metadata[slot] = labels.addMetadata(memory.metadata);
    this.terms.add(slot, terms);
    this.#register(slot);
    return slot;
  }

  /** Adds what `toTables` gave, and returns its first slot. */
  addTables(rows: RowTable, terms: TermTable): Slot {
    const first = this.#reserve(rows.refs.length);
    const { speakers, keys, metadata } = copyRows(rows, rows.refs.length, this.columns, first);
    const offset = this.labels.addAll(rows.labels);
    for (let slot = first; slot < this.size; slot++) {
      speakers[slot] &&= speakers[slot]! + offset;
      keys[slot] &&= keys[slot]! + offset;
      metadata[slot] &&= metadata[slot]! + offset;
      this.#register(slot);
    }
    this.terms.addTable(first, terms);
    return first;
  }

  /** For a catalog that `add` alone has filled, with each ref once. */
  toTables(): [RowTable, TermTable] {
    const rows = copyRows(this.columns, this.size, emptyColumns(this.size));
    return [{ ...rows, labels: this.labels.all }, this.terms.toTable()];
  }

  remove(ref: Ref): void {
    const slot = this.latest[ref];
    if (slot === undefined) return;
    this.live[slot] = 0;
    this.#speakers = undefined;
  }

  /** Sorted, and the same array until it may have changed. */
  speakers(now: number): readonly string[] {
    if (this.#speakers && now < this.#speakers.until) return this.#speakers.names;
    const isPresent = (slot: Slot): boolean => this.live[slot] === 1 && this.columns.expiries[slot]! > now;
    const names = [...this.bySpeaker].filter(([, { slots }]) => slots.some(isPresent)).map(([name]) => name);
    this.#speakers = { names: names.sort(), until: this.nextExpiry(now) };
    return names;
  }

  /** The first moment after `now` at which a row expires, or `Infinity`. */
  nextExpiry(now: number): number {
    const { expiries } = this.columns;
    return this.expiring.reduce(
      (next, slot) => (expiries[slot]! > now ? Math.min(next, expiries[slot]!) : next),
      Infinity,
    );
  }

  #reserve(count: number): Slot {
    const first = this.size;
    this.size += count;
    if (this.size > this.live.length) {
      const live = new Uint8Array(Math.max(this.size, 2 * first));
      live.set(this.live);
      this.live = live;
      this.columns = copyRows(this.columns, first, emptyColumns(live.length));
    }
    return first;
  }

  /** Enters a row in every lookup. */
  #register(slot: Slot): void {
    const { refs, sessions, positions, expiries, pinned, keys, speakers } = this.columns;
    const ref = refs[slot]!;
    const replaced = this.latest[ref];
    if (replaced !== undefined) this.previous.set(slot, replaced);
    this.remove(ref);
    this.latest[ref] = slot;
    this.live[slot] = 1;

    const session = sessions[slot]!;
    if (session !== 0) {
      this.turns[session] ??= [];
      this.turns[session][positions[slot]!] = ref;
    }
    if (expiries[slot] !== Infinity) this.expiring.push(slot);
    this.everyone.add(slot);
    if (pinned[slot] === 1) this.pins.add(slot);
    if (keys[slot] !== 0) this.keyed.add(slot);

    const speaker = this.labels.text(speakers[slot]!);
    if (speaker === undefined) return;
    if (!this.bySpeaker.has(speaker)) this.bySpeaker.set(speaker, new Timeline(this));
    this.bySpeaker.get(speaker)!.add(slot);
    if (!this.#speakers?.names.includes(speaker)) this.#speakers = undefined;
  }
}
