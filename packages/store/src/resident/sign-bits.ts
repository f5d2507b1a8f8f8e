import type { Row } from "./catalog.ts";

/** One of a memory's vectors. */
export type Passage = { slot: number; index: number };

const HIDDEN = 0;
/** Estimates are whole numbers from 1 up to this, so that they can be ranked by counting. */
const LEVELS = 8192;

/**
 * One bit per dimension of every vector: whether it lies above the mean. That is a thirty-second of the floats, and
 * enough to tell which vectors are worth reading. The mean matters for models whose vectors all point much the same way.
 */
export class SignBits {
  readonly #mean: Float32Array;
  readonly #wordsEach: number;
  readonly #slots: number[] = [];
  readonly #indexes: number[] = [];
  #words = new Int32Array(0);

  constructor(sample: readonly Float32Array[]) {
    this.#mean = sample[0]!.map((_, d) => sample.reduce((sum, vector) => sum + vector[d]!, 0) / sample.length);
    this.#wordsEach = Math.ceil(this.#mean.length / 32);
  }

  get bytes(): number {
    return this.#words.byteLength + 16 * this.#slots.length;
  }

  add({ slot }: Row, vectors: readonly Float32Array[]): void {
    const mean = this.#mean;
    for (const [index, vector] of vectors.entries()) {
      const start = this.#slots.length * this.#wordsEach;
      const words = this.#withRoomFor(start + this.#wordsEach);
      for (let d = 0; d < mean.length; d++) words[start + (d >> 5)]! |= Number(vector[d]! > mean[d]!) << (d & 31);
      this.#slots.push(slot);
      this.#indexes.push(index);
    }
  }

  /** The visible passages in order of promise: about `first` of them, then each time as many again as so far. */
  *shortlists(query: Float32Array, visible: Uint8Array, first: number): Generator<Passage[]> {
    const estimates = this.#estimate(query, visible);
    const tally = new Int32Array(LEVELS);
    for (let i = 0; i < estimates.length; i++) tally[estimates[i]!]!++;

    let floor = LEVELS;
    for (let given = 0; floor > HIDDEN + 1; ) {
      const ceiling = floor;
      const wanted = Math.max(first, 2 * given);
      while (given < wanted && floor > HIDDEN + 1) given += tally[--floor]!;
      yield this.#between(estimates, floor, ceiling);
    }
  }

  #between(estimates: Uint16Array, floor: number, ceiling: number): Passage[] {
    const passages: Passage[] = [];
    for (let i = 0; i < estimates.length; i++) {
      const estimate = estimates[i]!;
      if (estimate >= floor && estimate < ceiling) passages.push({ slot: this.#slots[i]!, index: this.#indexes[i]! });
    }
    return passages;
  }

  /** For each passage, the sum of the query's values where its bits are set, a byte at a time. */
  #estimate(query: Float32Array, visible: Uint8Array): Uint16Array {
    const words = this.#words;
    const wordsEach = this.#wordsEach;
    const slots = this.#slots;
    const table = byteSums(query, 4 * wordsEach);
    const estimates = new Uint16Array(slots.length);
    for (let i = 0; i < estimates.length; i++) {
      if (visible[slots[i]!] !== 1) continue;
      let sum = LEVELS / 2;
      for (let w = 0; w < wordsEach; w++) {
        const word = words[i * wordsEach + w]!;
        const base = w << 10;
        sum +=
          table[base | (word & 255)]! +
          table[base | 256 | ((word >>> 8) & 255)]! +
          table[base | 512 | ((word >>> 16) & 255)]! +
          table[base | 768 | (word >>> 24)]!;
      }
      estimates[i] = sum;
    }
    return estimates;
  }

  #withRoomFor(length: number): Int32Array {
    if (length > this.#words.length) {
      const grown = new Int32Array(2 * length);
      grown.set(this.#words);
      this.#words = grown;
    }
    return this.#words;
  }
}

/** For each byte of a code and each of its 256 values, the sum of the query's values at the set bits. */
function byteSums(query: Float32Array, bytes: number): Int16Array {
  // Scaled and rounded towards zero, so that no sum can leave the range of levels.
  const scale = (LEVELS / 2 - 1) / (query.reduce((sum, value) => sum + Math.abs(value), 0) || 1);
  const table = new Int16Array(bytes * 256);
  for (let d = 0; d < bytes * 8; d++) {
    const weight = Math.trunc((query[d] ?? 0) * scale);
    const base = (d >> 3) * 256;
    const bit = 1 << (d & 7);
    for (let lower = 0; lower < bit; lower++) table[base + bit + lower] = table[base + lower]! + weight;
  }
  return table;
}
