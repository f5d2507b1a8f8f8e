/** A set of small whole numbers. A million fit the processor's cache, where an array of as many scores does not. */
export class BitSet {
  #words = new Int32Array(256);

  has(number: number): boolean {
    const word = number >> 5;
    return word < this.#words.length && (this.#words[word]! & (1 << number)) !== 0;
  }

  add(number: number): void {
    const word = number >> 5;
    if (word >= this.#words.length) {
      const larger = new Int32Array(2 * word);
      larger.set(this.#words);
      this.#words = larger;
    }
    this.#words[word]! |= 1 << number;
  }

  /** Replaces what it holds. */
  fill(numbers: readonly number[]): this {
    this.#words.fill(0);
    for (const number of numbers) this.add(number);
    return this;
  }
}
