import { LEVELS, type SignEstimator } from "./estimates.ts";
import { type Kernels, sharedMemory } from "./kernels.ts";
import type { VectorPage } from "./page.ts";

/** A page in one search. `base` is the query's product with its mean. */
export type Part = { page: VectorPage; base: number };

/** One passage in this many is counted, to guess at which level a rank lies. */
const SAMPLE_STEP = 13;
/** The kernel reads this many bytes at once, and so may read past the last level. */
const SLACK = 16;

const levelMemory = sharedMemory();

/** Hands out the visible passages, beginning with those that their signs rank highest. It holds until the next is made. */
export class Shortlist {
  /** How many it has handed out. */
  size = 0;
  readonly #parts: readonly Part[];
  readonly #visible: Uint8Array;
  readonly #kernels: Kernels;
  /** Of every passage, part after part, at the start of the kernels' memory. */
  readonly #levels: Uint16Array;
  /** Where each part's levels end. */
  readonly #ends: number[] = [];
  readonly #sampledByLevel = new Int32Array(LEVELS);
  /** Every visible passage from this level up has been handed out. */
  #floor = Number.POSITIVE_INFINITY;

  constructor(parts: readonly Part[], levelsOf: SignEstimator, visible: Uint8Array) {
    const total = parts.reduce((sum, { page }) => sum + page.slots.length, 0);
    this.#kernels = levelMemory(2 * total + SLACK);
    const levels = new Uint16Array(this.#kernels.int8.buffer, 0, total);
    let end = 0;
    for (const { page, base } of parts) {
      levels.set(levelsOf(page, base), end);
      end += page.slots.length;
      this.#ends.push(end);
    }
    for (let at = 0; at < total; at += SAMPLE_STEP) this.#sampledByLevel[Math.min(LEVELS - 1, levels[at]!)]!++;
    this.#parts = parts;
    this.#visible = visible;
    this.#levels = levels;
  }

  get isExhausted(): boolean {
    return this.#floor === 0;
  }

  /** The places, part by part, of at least the next `count`, or of all that are left. A level is never split. */
  take(count: number): number[][] {
    const places = this.#parts.map((): number[] => []);
    const wanted = this.size + count;
    // The steps grow, in case few of the passages are visible.
    for (let stride = 1; this.size < wanted && !this.isExhausted; stride *= 2) {
      this.#takeDownTo(this.#levelBelow(stride * (wanted - this.size)), places);
    }
    return places;
  }

  /** The level that has about `count` passages, visible or not, between it and the floor. */
  #levelBelow(count: number): number {
    let level = Math.min(LEVELS, this.#floor);
    for (let above = 0; above < count && level > 0; ) above += SAMPLE_STEP * this.#sampledByLevel[--level]!;
    return level;
  }

  #takeDownTo(floor: number, places: number[][]): void {
    const [levels, ends, { nextAtLeast }] = [this.#levels, this.#ends, this.#kernels];
    const next = (from: number): number => nextAtLeast(2 * from, levels.byteLength, floor) >>> 1;
    const met: { part: number; place: number }[] = [];
    for (let at = next(0), part = 0; at < levels.length; at = next(at + 1)) {
      while (at >= ends[part]!) part++;
      if (levels[at]! < this.#floor) met.push({ part, place: at - (ends[part - 1] ?? 0) });
    }
    // In a loop of its own, which makes no decision, so that the processor makes many trips to memory at once.
    const slots = met.map(({ part, place }) => this.#parts[part]!.page.slots[place]!);
    met.forEach(({ part, place }, n) => {
      if (this.#visible[slots[n]!] !== 1) return;
      places[part]!.push(place);
      this.size++;
    });
    this.#floor = floor;
  }
}
