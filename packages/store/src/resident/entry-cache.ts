import type { Entry } from "@agent-memlab/core";
import type { Slot } from "./catalog.ts";

/** Beside the text and vectors. Most of it is what ranking remembers of a memory for as long as that is cached. */
const OVERHEAD_BYTES = 2500;

const sizeOf = ({ memory, vectors }: Entry): number =>
  OVERHEAD_BYTES + 2 * memory.text.length + vectors.length * (vectors[0]?.byteLength ?? 0);

/** One user's whole memories. A recall reads hundreds, so a hit is not recorded: when it is full, the older half goes. */
export class EntryCache {
  bytes = 0;
  /** Oldest first. */
  readonly #entries = new Map<Slot, Entry>();

  get(slot: Slot): Entry | undefined {
    return this.#entries.get(slot);
  }

  keep(slot: Slot, entry: Entry, mostBytes: number): void {
    this.drop(slot);
    this.#entries.set(slot, entry);
    this.bytes += sizeOf(entry);
    if (this.bytes <= mostBytes) return;
    for (const oldest of this.#entries.keys()) {
      if (this.bytes <= mostBytes / 2) return;
      this.drop(oldest);
    }
  }

  drop(slot: Slot): void {
    const entry = this.#entries.get(slot);
    if (!entry) return;
    this.#entries.delete(slot);
    this.bytes -= sizeOf(entry);
  }
}
