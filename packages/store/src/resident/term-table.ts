// Postings as they are stored: a hash table that is searched without being parsed. A large user has a thousand of them,
// so a term lies next to its slots, and finding it costs two trips to memory.
import { Scratch } from "./scratch.ts";

export type TermTable = {
  /** Where each bucket's entries begin, and where the last one's end. */
  buckets: Uint32Array;
  /** An entry is the term's length, the number of its slots, the term in UTF-8, and the slots. A length takes two units. */
  entries: Uint16Array;
};

/** A term, ready to be looked up. */
export type TermKey = { hash: number; units: Uint16Array };

const HEAD = 4;

/** Stored tables depend on it, so it never changes. */
function hashOf(term: string): number {
  let hash = 1;
  for (let i = 0; i < term.length; i++) {
    hash = Math.imul(hash ^ term.charCodeAt(i), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 2;
}

/** An odd number of bytes is padded with a zero. */
const unitsIn = (term: string): number => Math.ceil(Buffer.byteLength(term) / 2);

const lengthAt = (entries: Uint16Array, at: number): number => entries[at]! | (entries[at + 1]! << 16);

/** After the last entry there are none. */
const slotsStart = (entries: Uint16Array, at: number): number =>
  at < entries.length ? at + HEAD + lengthAt(entries, at) : at;

export function keyOf(term: string): TermKey {
  const units = new Uint16Array(unitsIn(term));
  Buffer.from(units.buffer).write(term);
  return { hash: hashOf(term), units };
}

/** Slots must be below 65,536. */
export function toTermTable(slotsByTerm: ReadonlyMap<string, readonly number[]>): TermTable {
  const count = Math.max(1, slotsByTerm.size);
  const buckets = new Uint32Array(count + 1);
  for (const [term, slots] of slotsByTerm) buckets[hashOf(term) % count]! += HEAD + unitsIn(term) + slots.length;
  for (let n = 1; n <= count; n++) buckets[n]! += buckets[n - 1]!;

  // Each bucket now has its end, and is filled backwards to its beginning.
  const entries = new Uint16Array(buckets[count]!);
  const bytes = Buffer.from(entries.buffer);
  for (const [term, slots] of slotsByTerm) {
    const [bucket, units] = [hashOf(term) % count, unitsIn(term)];
    const at = buckets[bucket]! - HEAD - units - slots.length;
    buckets[bucket] = at;
    entries.set([units, units >>> 16, slots.length, slots.length >>> 16], at);
    bytes.write(term, 2 * (at + HEAD));
    entries.set(slots, at + HEAD + units);
  }
  return { buckets, entries };
}

/** For each table: where the term's bucket begins and ends, and where its first entry's slots begin. */
const bucketPlaces = new Scratch();

/**
 * Calls `take` for each table that has the term, with where in `entries` its slots begin and end. The first two loops
 * make no decision, so the processor makes many tables' trips to memory at once.
 */
export function findIn<Table extends TermTable>(
  tables: readonly Table[],
  { hash, units }: TermKey,
  take: (table: Table, start: number, end: number) => void,
): void {
  const places = bucketPlaces.withRoom(3 * tables.length);
  for (let n = 0; n < tables.length; n++) {
    const { buckets } = tables[n]!;
    const bucket = hash % (buckets.length - 1);
    places[3 * n] = buckets[bucket]!;
    places[3 * n + 1] = buckets[bucket + 1]!;
  }
  for (let n = 0; n < tables.length; n++) places[3 * n + 2] = slotsStart(tables[n]!.entries, places[3 * n]!);

  for (let n = 0; n < tables.length; n++) {
    const { entries } = tables[n]!;
    for (
      let at = places[3 * n]!, start = places[3 * n + 2]!;
      at < places[3 * n + 1]!;
      start = slotsStart(entries, at)
    ) {
      const end = start + lengthAt(entries, at + 2);
      let same = 0;
      while (same < units.length && entries[at + HEAD + same] === units[same]) same++;
      if (same === units.length && start === at + HEAD + same) {
        take(tables[n]!, start, end);
        break;
      }
      at = end;
    }
  }
}
