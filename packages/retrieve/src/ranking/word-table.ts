const SLOT_BITS = 16;
const MOST_WORDS = 0.7 * 2 ** SLOT_BITS;

// The fields of a slot.
const HIGH = 0;
const LOW = 1;
const HASH = 2;
const FLAGS = 3;
const FIELDS = 4;

/**
 * A hash table of words, each keyed by two numbers that spell it, of which `low` is never zero. A look-up reads one
 * place in memory, where a `Map` of strings reads four or five. When it is full it starts again.
 */
export class WordTable {
  readonly #slots = new Int32Array(FIELDS * 2 ** SLOT_BITS);
  #size = 0;

  find(high: number, low: number): number | undefined {
    const slot = this.#slotFor(high, low);
    return this.#slots[slot + LOW] === 0 ? undefined : slot;
  }

  /** Gives the word's slot, which is good until the next is added. */
  add(high: number, low: number, hash: number, flags: number): number {
    if (++this.#size > MOST_WORDS) {
      this.#slots.fill(0);
      this.#size = 1;
    }
    const slot = this.#slotFor(high, low);
    this.#slots.set([high, low, hash, flags], slot);
    return slot;
  }

  hashAt(slot: number): number {
    return this.#slots[slot + HASH]!;
  }

  flagsAt(slot: number): number {
    return this.#slots[slot + FLAGS]!;
  }

  /** The word's own, or the empty one where it belongs. */
  #slotFor(high: number, low: number): number {
    const slots = this.#slots;
    let slot = FIELDS * (Math.imul(Math.imul(high, 0x85ebca6b) ^ low, 0x9e3779b1) >>> (32 - SLOT_BITS));
    while (slots[slot + LOW] !== 0 && (slots[slot + LOW] !== low || slots[slot + HIGH] !== high)) {
      slot = (slot + FIELDS) & (slots.length - 1);
    }
    return slot;
  }
}
