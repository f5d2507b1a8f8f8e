import type { Period } from "@agent-memlab/core";
import type { Row } from "./catalog.ts";

export const byTime = (a: Row, b: Row): number => a.time - b.time || a.ref - b.ref;

/** Rows in time order. Most arrive in that order, so sorting is put off until one has not and somebody asks. */
export class Timeline {
  readonly #rows: Row[] = [];
  #sorted = true;

  add(row: Row): void {
    const last = this.#rows.at(-1);
    if (last && byTime(last, row) > 0) this.#sorted = false;
    this.#rows.push(row);
  }

  /** Up to `limit` wanted rows, latest first. */
  latest(limit: number, period: Period | undefined, wanted: (row: Row) => boolean): Row[] {
    if (!this.#sorted) this.#rows.sort(byTime);
    this.#sorted = true;

    const found: Row[] = [];
    const start = period ? this.#countBefore(period.from) : 0;
    const end = period ? this.#countBefore(period.to) : this.#rows.length;
    for (let i = end - 1; i >= start && found.length < limit; i--) {
      if (wanted(this.#rows[i]!)) found.push(this.#rows[i]!);
    }
    return found;
  }

  #countBefore(time: number): number {
    let low = 0;
    let high = this.#rows.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#rows[middle]!.time < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
