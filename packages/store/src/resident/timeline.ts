import type { Period } from "@agent-memlab/core";
import type { Slot } from "./catalog.ts";
import type { Columns } from "./columns.ts";

export const byTime = ({ times, refs }: Columns, a: Slot, b: Slot): number =>
  times[a]! - times[b]! || refs[a]! - refs[b]!;

/** Rows in time order. Most arrive in that order, so sorting is put off until one has not and somebody asks. */
export class Timeline {
  readonly slots: Slot[] = [];
  readonly #catalog: { columns: Columns };
  /** How many at the start are known to be in order. */
  #sorted = 1;

  constructor(catalog: { columns: Columns }) {
    this.#catalog = catalog;
  }

  add(slot: Slot): void {
    this.slots.push(slot);
  }

  /** Up to `limit` wanted rows, latest first. */
  latest(limit: number, period: Period | undefined, wanted: (slot: Slot) => boolean): Slot[] {
    this.#sort();
    const found: Slot[] = [];
    const start = period ? this.#countBefore(period.from) : 0;
    const end = period ? this.#countBefore(period.to) : this.slots.length;
    for (let i = end - 1; i >= start && found.length < limit; i--) {
      if (wanted(this.slots[i]!)) found.push(this.slots[i]!);
    }
    return found;
  }

  #sort(): void {
    const { slots } = this;
    const { columns } = this.#catalog;
    while (this.#sorted < slots.length && byTime(columns, slots[this.#sorted - 1]!, slots[this.#sorted]!) <= 0) {
      this.#sorted++;
    }
    if (this.#sorted >= slots.length) return;
    slots.sort((a, b) => byTime(columns, a, b));
    this.#sorted = slots.length;
  }

  #countBefore(time: number): number {
    const { times } = this.#catalog.columns;
    let low = 0;
    let high = this.slots.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (times[this.slots[middle]!]! < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
