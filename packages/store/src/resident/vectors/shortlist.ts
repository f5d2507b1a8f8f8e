import { Scratch } from "../scratch.ts";
import { LEVELS, type SignEstimator } from "./estimates.ts";
import type { VectorPage } from "./page.ts";

/** A page in one search. `base` is the query's product with its mean. */
export type Part = { page: VectorPage; base: number };

/** Each passage that a scan keeps takes three numbers here: its level, its part and its place. */
const scratch = new Scratch();

/** The visible passages that their signs rank highest: at least `size` of them, if there are so many. */
export class Shortlist {
  /** How many passages there are at each level. It is exact from `#floor` up. */
  readonly #counts = new Int32Array(LEVELS);
  readonly #parts: number;
  #floor = 0;
  #end = 0;
  /** From the floor up. */
  size = 0;

  /** It holds until the next one is made. */
  constructor(parts: readonly Part[], signs: SignEstimator, visible: Uint8Array, size: number) {
    this.#parts = parts.length;
    for (const [number, part] of parts.entries()) {
      this.#scan(number, part, signs, visible);
      while (this.size - this.#counts[this.#floor]! >= size) this.size -= this.#counts[this.#floor++]!;
    }
  }

  /** The places, part by part, of the passages that rank from `from` up to `to`. Of equals, the earliest is first. */
  between(from: number, to: number): number[][] {
    const kept = scratch.array;
    const ranks = new Int32Array(LEVELS);
    for (let level = LEVELS - 2; level >= this.#floor; level--)
      ranks[level] = ranks[level + 1]! + this.#counts[level + 1]!;
    const places = Array.from({ length: this.#parts }, (): number[] => []);
    for (let at = 0; at < this.#end; at += 3) {
      if (kept[at]! < this.#floor) continue;
      const rank = ranks[kept[at]!]!++;
      if (rank >= from && rank < to) places[kept[at + 1]!]!.push(kept[at + 2]!);
    }
    return places;
  }

  #scan(number: number, { page, base }: Part, levelsOf: SignEstimator, visible: Uint8Array): void {
    const { slots } = page;
    const list = scratch.withRoom(this.#end + 3 * slots.length);
    const [counts, floor, levels] = [this.#counts, this.#floor, levelsOf(page, base)];
    let end = this.#end;
    for (let place = 0; place < levels.length; place++) {
      if (levels[place]! < floor || visible[slots[place]!] !== 1) continue;
      const level = Math.min(LEVELS - 1, levels[place]!);
      counts[level]!++;
      list[end++] = level;
      list[end++] = number;
      list[end++] = place;
    }
    this.size += (end - this.#end) / 3;
    this.#end = end;
  }
}
