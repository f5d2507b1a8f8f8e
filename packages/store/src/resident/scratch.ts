/** An array that every search shares, because a large one takes longer to allocate than to fill. */
export class Scratch {
  array = new Int32Array(1024);

  /** It keeps what it holds. */
  withRoom(length: number): Int32Array {
    if (this.array.length < length) {
      const larger = new Int32Array(2 * length);
      larger.set(this.array);
      this.array = larger;
    }
    return this.array;
  }
}
