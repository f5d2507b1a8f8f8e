export const NO_TOKEN = -1;

const HASH_BITS = 19;
const LAST_SLOT = 2 ** HASH_BITS - 1;

const mix = (hash: number, byte: number): number => Math.imul(hash + byte + 1, 0x9e3779b1);

/** Finds tokens by their bytes. It is a hash table of offsets, because a `Map` of 200,000 strings is slow to fill. */
export class Vocabulary {
  /** One character to a byte. Each token follows its length. */
  readonly #tokens: string;
  /** Where each token begins, or 0 in an empty slot. */
  readonly #slots = new Int32Array(LAST_SLOT + 1);

  constructor(tokens: string) {
    this.#tokens = tokens;
    const slots = this.#slots;
    for (let at = 0; at < tokens.length; ) {
      const start = at + 1;
      const end = start + tokens.charCodeAt(at);
      let hash = 0;
      for (at = start; at < end; at++) hash = mix(hash, tokens.charCodeAt(at));
      let slot = hash >>> (32 - HASH_BITS);
      while (slots[slot] !== 0) slot = (slot + 1) & LAST_SLOT;
      slots[slot] = start;
    }
  }

  /** A number that rises with the rank of the token that these bytes are, or `NO_TOKEN`. */
  find(bytes: Uint8Array, from: number, to: number): number {
    const tokens = this.#tokens;
    let hash = 0;
    for (let i = from; i < to; i++) hash = mix(hash, bytes[i]!);
    for (let slot = hash >>> (32 - HASH_BITS); ; slot = (slot + 1) & LAST_SLOT) {
      const start = this.#slots[slot]!;
      if (start === 0) return NO_TOKEN;
      if (tokens.charCodeAt(start - 1) !== to - from) continue;
      let i = from;
      while (i < to && bytes[i] === tokens.charCodeAt(start + i - from)) i++;
      if (i === to) return start;
    }
  }
}
