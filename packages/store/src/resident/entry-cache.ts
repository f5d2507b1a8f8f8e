import type { Entry } from "@agent-memlab/core";
import type { Row } from "./catalog.ts";

/** Beside the text and vectors. Most of it is what ranking remembers of a memory for as long as that is cached. */
const OVERHEAD_BYTES = 2500;

/**
 * Bounds the entries that hang on one user's rows. An exact search reads thousands of them, so a hit must be no more
 * than reading `row.entry`. That rules out an LRU: when it is full, the older half goes.
 */
export class EntryCache {
  bytes = 0;
  /** Oldest first. */
  readonly #sizes = new Map<Row, number>();

  keep(row: Row, entry: Entry, mostBytes: number): void {
    const { memory, vectors } = entry;
    const size = OVERHEAD_BYTES + 2 * memory.text.length + vectors.length * (vectors[0]?.byteLength ?? 0);
    row.entry = entry;
    this.bytes += size - (this.#sizes.get(row) ?? 0);
    this.#sizes.set(row, size);
    if (this.bytes > mostBytes) this.#shrinkTo(mostBytes / 2);
  }

  #shrinkTo(bytes: number): void {
    for (const [row, size] of this.#sizes) {
      if (this.bytes <= bytes) return;
      row.entry = undefined;
      this.#sizes.delete(row);
      this.bytes -= size;
    }
  }
}
