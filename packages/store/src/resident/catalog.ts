import { type Entry, lengthOf, type Memory, type Ref, timeOf } from "@agent-memlab/core";
import { expiryOf } from "../drafts.ts";
import { Timeline } from "./timeline.ts";

/** Where a store put one version of a memory. */
export type Placement = {
  ref: Ref;
  /** Tells this version from the others with the same ref. */
  version: number;
  session: number;
  position: number;
};

/** What searching and filtering need to know of one version of a memory: all but its text and vectors. */
export type Row = Placement &
  Pick<Memory, "id" | "speaker" | "key" | "pinned" | "metadata"> & {
    /** Its index in `Catalog.rows`. */
    slot: number;
    time: number;
    expires: number | undefined;
    /** The version that it replaced. */
    previous: Row | undefined;
    /** Set while the whole memory is cached. */
    entry: Entry | undefined;
  };

// Rough sizes on V8's heap, for the bound on the cache.
const BYTES = { catalog: 4000, row: 350, term: 150, posting: 12 };

/**
 * One user's search index, in memory. It only ever grows: a replaced memory gets a new row, and the old one is marked.
 * So a write costs a few appends, and a search that began before it carries on undisturbed.
 */
export class Catalog {
  readonly rows: Row[] = [];
  /** By slot. What is read for every row is kept in columns, which is many times quicker than visiting the rows. */
  readonly columns = {
    refs: [] as number[],
    lengths: [] as number[],
    sessions: [] as number[],
    /** How many vectors it has. */
    passages: [] as number[],
    /** 0 once it has been replaced or forgotten. */
    live: [] as number[],
    learnt: [] as number[],
  };
  readonly keyed: Row[] = [];
  readonly expiring: Row[] = [];
  /** The slots of the facts that cite each id. */
  readonly citations = new Map<string, number[]>();
  /** The slots that hold each term, once for each time that they hold it. */
  readonly occurrences = new Map<string, number[]>();
  /** The latest version of each ref. */
  readonly byRef: (Row | undefined)[] = [];
  /** The refs of each session, by position. */
  readonly seating: (Ref[] | undefined)[] = [];
  readonly sessionNames: (string | undefined)[] = [];
  /** In the order in which their vectors came. */
  readonly embedded: Row[] = [];
  readonly everyone = new Timeline();
  readonly pins = new Timeline();
  readonly keyedByTime = new Timeline();
  readonly bySpeaker = new Map<string, Timeline>();
  dead = 0;
  bytes = BYTES.catalog;
  #speakers: { names: readonly string[]; until: number } | undefined;

  add({ ref, version, session, position }: Placement, memory: Memory, terms: readonly string[]): Row {
    this.remove(ref);
    const { id, speaker, key, pinned, metadata } = memory;
    const slot = this.rows.length;
    // biome-ignore format: one field a line would hide how little happens here
    const row: Row = {
      ref, version, session, position, id, speaker, key, pinned, metadata, slot,
      time: timeOf(memory), expires: expiryOf(memory), previous: this.byRef[ref], entry: undefined,
    };
    this.rows.push(row);
    this.byRef[ref] = row;
    this.columns.refs.push(ref);
    this.columns.lengths.push(lengthOf(terms));
    this.columns.sessions.push(session);
    this.columns.passages.push(0);
    this.columns.live.push(1);
    this.columns.learnt.push(0);
    if (key !== undefined) this.keyed.push(row);
    if (row.expires !== undefined) this.expiring.push(row);
    for (const { id } of memory.sources ?? []) this.#addCitation(slot, id);
    this.#addTerms(slot, terms);
    this.#addToTimelines(row);
    if (session !== 0) {
      this.sessionNames[session] = memory.session;
      this.seating[session] ??= [];
      this.seating[session][position] = ref;
    }
    this.bytes += BYTES.row + (metadata ? 2 * JSON.stringify(metadata).length : 0);
    return row;
  }

  noteVectors(row: Row, passages: number): void {
    this.columns.passages[row.slot] = passages;
    row.entry = undefined;
    this.embedded.push(row);
  }

  remove(ref: Ref): void {
    const row = this.byRef[ref];
    if (!row || !this.isLive(row)) return;
    this.columns.live[row.slot] = 0;
    this.dead++;
    this.#speakers = undefined;
  }

  isLive(row: Row): boolean {
    return this.columns.live[row.slot] === 1;
  }

  /** Sorted, and the same array until it may have changed. */
  speakers(now: number): readonly string[] {
    if (this.#speakers && now < this.#speakers.until) return this.#speakers.names;
    const isPresent = (row: Row): boolean => this.isLive(row) && (row.expires ?? Infinity) > now;
    const stillSpeaks = (speaker: string): boolean =>
      this.bySpeaker.get(speaker)!.latest(1, undefined, isPresent).length > 0;
    this.#speakers = { names: [...this.bySpeaker.keys()].filter(stillSpeaks).sort(), until: this.nextExpiry(now) };
    return this.#speakers.names;
  }

  /** The first moment after `now` at which a row expires, or `Infinity`. */
  nextExpiry(now: number): number {
    return this.expiring.reduce((next, { expires }) => (expires! > now ? Math.min(next, expires!) : next), Infinity);
  }

  #addCitation(slot: number, source: string): void {
    const slots = this.citations.get(source);
    if (slots) slots.push(slot);
    else this.citations.set(source, [slot]);
    this.bytes += slots ? BYTES.posting : BYTES.term;
  }

  #addTerms(slot: number, terms: readonly string[]): void {
    for (const term of terms) {
      const slots = this.occurrences.get(term);
      if (slots) slots.push(slot);
      else this.occurrences.set(term, [slot]);
      this.bytes += slots ? BYTES.posting : BYTES.term;
    }
  }

  #addToTimelines(row: Row): void {
    this.everyone.add(row);
    if (row.pinned) this.pins.add(row);
    if (row.key !== undefined) this.keyedByTime.add(row);
    if (row.speaker === undefined) return;
    if (!this.bySpeaker.has(row.speaker)) this.bySpeaker.set(row.speaker, new Timeline());
    this.bySpeaker.get(row.speaker)!.add(row);
    if (!this.#speakers?.names.includes(row.speaker)) this.#speakers = undefined;
  }
}
