/** One of a memory's vectors. */
export type Passage = { slot: number; index: number };

/** A 32-bit word is looked up in three parts, of 11, 11 and 10 bits. Larger tables would outgrow the CPU's cache. */
const PART_BITS = 11;
const PART_VALUES = 2 ** PART_BITS;
/** Estimates are whole numbers below this, so that they can be ranked by counting. */
const LEVELS = 8192;

const TABLE_SIZE = 3 * PART_VALUES;

// One table for each of two words, shared by every search. V8 reads a constant array faster than one that is passed in.
const sums = new Int16Array(2 * TABLE_SIZE);

/** For each value that a part of either word can have, the sum of the weights at its set bits. */
function tabulate(weights: Int32Array): void {
  for (let d = 0; d < 64; d++) {
    const part = (d >> 5) * TABLE_SIZE + Math.floor((d % 32) / PART_BITS) * PART_VALUES;
    const bit = 1 << ((d % 32) % PART_BITS);
    const weight = weights[d] ?? 0;
    for (let lower = 0; lower < bit; lower++) sums[part + bit + lower] = sums[part + lower]! + weight;
  }
}

const lookUp = (word: number, table: number): number =>
  sums[table + (word & 2047)]! + sums[table + 2048 + ((word >>> 11) & 2047)]! + sums[table + 4096 + (word >>> 22)]!;

/** The hottest loop of a large recall, so it takes two columns to a pass. `| 0` spares V8 its checks for overflow. */
function addSums(first: Int32Array, second: Int32Array, estimates: Int32Array): void {
  for (let i = 0; i < estimates.length; i++) {
    estimates[i] = (estimates[i]! + lookUp(first[i]!, 0) + lookUp(second[i]!, TABLE_SIZE)) | 0;
  }
}

/**
 * One bit per dimension of every vector: whether it lies above the mean. That is a thirty-second of the floats, and
 * enough to tell which vectors are worth reading. The mean matters for models whose vectors all point much the same way.
 */
export class SignBits {
  readonly #mean: Float32Array;
  readonly #slots: number[] = [];
  readonly #indexes: number[] = [];
  /** One column for each 32 dimensions, with a word for each passage. There is an even number. */
  #columns: Int32Array[];

  constructor(sample: readonly Float32Array[]) {
    this.#mean = sample[0]!.map((_, d) => sample.reduce((sum, vector) => sum + vector[d]!, 0) / sample.length);
    this.#columns = Array.from({ length: 2 * Math.ceil(this.#mean.length / 64) }, () => new Int32Array(1024));
  }

  get bytes(): number {
    return this.#columns.length * this.#columns[0]!.byteLength + 16 * this.#slots.length;
  }

  add({ slot, index }: Passage, vector: Float32Array): void {
    const mean = this.#mean;
    const place = this.#slots.length;
    if (place === this.#columns[0]!.length) this.#columns = this.#columns.map(doubled);
    for (const [c, column] of this.#columns.entries()) {
      const end = Math.min(32 * c + 32, mean.length);
      let word = 0;
      for (let d = 32 * c; d < end; d++) word |= Number(vector[d]! > mean[d]!) << (d & 31);
      column[place] = word;
    }
    this.#slots.push(slot);
    this.#indexes.push(index);
  }

  /** Passages have places in the order in which they were added. */
  passageAt(place: number): Passage {
    return { slot: this.#slots[place]!, index: this.#indexes[place]! };
  }

  /** The places of the visible passages in order of promise: `first` of them, then each time as many again as so far. */
  *shortlists(query: Float32Array, visible: Uint8Array, first: number): Generator<number[]> {
    const { heads, next } = this.#bucket(this.#estimate(query), visible);
    let shortlist: number[] = [];
    let given = 0;
    for (let level = LEVELS - 1; level >= 0; level--) {
      for (let i = heads[level]!; i !== -1; i = next[i]!) {
        shortlist.push(i);
        if (shortlist.length < Math.max(first, given)) continue;
        yield shortlist;
        given += shortlist.length;
        shortlist = [];
      }
    }
    yield shortlist;
  }

  /** For each passage, the sum of the query's values where its bits are set. */
  #estimate(query: Float32Array): Int32Array {
    // Scaled, and rounded towards zero, so that no sum can leave the range of levels.
    const scale = (LEVELS / 2 - 1) / (query.reduce((sum, value) => sum + Math.abs(value), 0) || 1);
    const weights = new Int32Array(query.map((value) => value * scale));
    const estimates = new Int32Array(this.#slots.length).fill(LEVELS / 2);
    for (let c = 0; c < this.#columns.length; c += 2) {
      tabulate(weights.subarray(32 * c));
      addSums(this.#columns[c]!, this.#columns[c + 1]!, estimates);
    }
    return estimates;
  }

  /** Chains together the visible passages of each level, earliest first. The links overwrite the estimates. */
  #bucket(estimates: Int32Array, visible: Uint8Array): { heads: Int32Array; next: Int32Array } {
    const slots = this.#slots;
    const heads = new Int32Array(LEVELS).fill(-1);
    for (let i = estimates.length - 1; i >= 0; i--) {
      if (visible[slots[i]!] !== 1) continue;
      const level = estimates[i]!;
      estimates[i] = heads[level]!;
      heads[level] = i;
    }
    return { heads, next: estimates };
  }
}

function doubled(column: Int32Array): Int32Array {
  const grown = new Int32Array(2 * column.length);
  grown.set(column);
  return grown;
}
