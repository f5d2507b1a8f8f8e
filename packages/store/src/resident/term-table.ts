// Postings as they are stored: a hash table that is searched without being parsed. A large user has a thousand of them,
// so a term lies next to its slots, and finding it costs two trips to memory.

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

/** Calls `take` with where in `entries` the term's slots begin and end, if the table has it. */
export function findIn(
  { buckets, entries }: TermTable,
  { hash, units }: TermKey,
  take: (entries: Uint16Array, start: number, end: number) => void,
): void {
  const bucket = hash % (buckets.length - 1);
  for (let at = buckets[bucket]!; at < buckets[bucket + 1]!; ) {
    const start = at + HEAD + lengthAt(entries, at);
    const end = start + lengthAt(entries, at + 2);
    let same = 0;
    while (same < units.length && entries[at + HEAD + same] === units[same]) same++;
    if (same === units.length && start === at + HEAD + same) return void take(entries, start, end);
    at = end;
  }
}
