import type { Slot } from "./catalog.ts";
import { Scratch } from "./scratch.ts";

/** Postings as they are stored, which can be searched without being parsed. Terms are in the order of their hashes. */
export type TermTable = {
  hashes: Uint32Array;
  /** Every term, with nothing between. Term n runs from `termStarts[n]` to `termStarts[n + 1]`. */
  terms: string;
  termStarts: Uint32Array;
  /** Counted from the table's first row, and divided among the terms in the same way. */
  slots: Uint16Array;
  slotStarts: Uint32Array;
};

// Rough sizes on V8's heap, for the bound on the cache.
const BYTES = { term: 150, posting: 12 };

const occurrences = new Scratch();

/** Stored tables depend on it, so it never changes. */
function hashOf(term: string): number {
  let hash = 1;
  for (let i = 0; i < term.length; i++) {
    hash = Math.imul(hash ^ term.charCodeAt(i), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/** The term's number in the table, or -1. Hashes are spread evenly, so each is close to where its size suggests. */
function find({ hashes, terms, termStarts }: TermTable, term: string, hash: number): number {
  let n = Math.floor((hash / 2 ** 32) * hashes.length);
  while (n > 0 && hashes[n - 1]! >= hash) n--;
  for (; n < hashes.length && hashes[n]! <= hash; n++) {
    if (hashes[n] === hash && terms.slice(termStarts[n], termStarts[n + 1]) === term) return n;
  }
  return -1;
}

function startsOf(parts: readonly { length: number }[]): Uint32Array {
  const starts = new Uint32Array(parts.length + 1);
  for (const [n, { length }] of parts.entries()) starts[n + 1] = starts[n]! + length;
  return starts;
}

/** The slots that hold each term, once for each time that they hold it. */
export class TermIndex {
  bytes = 0;
  readonly #tables: { first: Slot; table: TermTable }[] = [];
  /** Of the rows that are in no table. */
  readonly #added = new Map<string, Slot[]>();

  add(slot: Slot, terms: readonly string[]): void {
    for (const term of terms) {
      const slots = this.#added.get(term);
      if (slots) slots.push(slot);
      else this.#added.set(term, [slot]);
      this.bytes += slots ? BYTES.posting : BYTES.term;
    }
  }

  addTable(first: Slot, table: TermTable): void {
    this.#tables.push({ first, table });
    this.bytes += table.slots.buffer.byteLength + table.terms.length;
  }

  /** A slot's repeats are side by side. The array is reused, so it holds until the next call. */
  occurrences(term: string): Int32Array {
    const hash = hashOf(term);
    let size = 0;
    for (const { first, table } of this.#tables) {
      const n = find(table, term, hash);
      if (n < 0) continue;
      const { slots, slotStarts } = table;
      const [start, end] = [slotStarts[n]!, slotStarts[n + 1]!];
      const found = occurrences.withRoom(size + end - start);
      for (let i = start; i < end; i++) found[size++] = first + slots[i]!;
    }
    const added = this.#added.get(term) ?? [];
    const found = occurrences.withRoom(size + added.length);
    found.set(added, size);
    return found.subarray(0, size + added.length);
  }

  /** What `add` was given, for up to 65,536 slots. */
  toTable(): TermTable {
    const sorted = Array.from(this.#added, ([term, slots]) => ({ term, slots, hash: hashOf(term) }));
    sorted.sort((a, b) => a.hash - b.hash);
    const terms = sorted.map(({ term }) => term);
    const slotStarts = startsOf(sorted.map(({ slots }) => slots));
    const slots = new Uint16Array(slotStarts.at(-1)!);
    for (const [n, own] of sorted.entries()) slots.set(own.slots, slotStarts[n]);
    const hashes = new Uint32Array(sorted.map(({ hash }) => hash));
    return { hashes, terms: terms.join(""), termStarts: startsOf(terms), slots, slotStarts };
  }
}
