import type { Slot } from "./catalog.ts";
import { Scratch } from "./scratch.ts";
import { findIn, keyOf, type TermTable, toTermTable } from "./term-table.ts";

// Rough sizes on V8's heap, for the bound on the cache.
const BYTES = { term: 150, posting: 12 };

const occurrences = new Scratch();

/** The slots that hold each term, once for each time that they hold it. */
export class TermIndex {
  bytes = 0;
  /** A table counts its slots from its first. */
  readonly #tables: (TermTable & { first: Slot })[] = [];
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

  addTable(first: Slot, { buckets, entries }: TermTable): void {
    this.#tables.push({ first, buckets, entries });
    this.bytes += entries.buffer.byteLength;
  }

  /** A slot's repeats are side by side. The array is reused, so it holds until the next call. */
  occurrences(term: string): Int32Array {
    let size = 0;
    findIn(this.#tables, keyOf(term), ({ first, entries }, start, end) => {
      const [found, to] = [occurrences.withRoom(size + end - start), size - start];
      for (let i = start; i < end; i++) found[to + i] = first + entries[i]!;
      size += end - start;
    });
    const added = this.#added.get(term) ?? [];
    const found = occurrences.withRoom(size + added.length);
    found.set(added, size);
    return found.subarray(0, size + added.length);
  }

  /** What `add` was given. */
  toTable(): TermTable {
    return toTermTable(this.#added);
  }
}
