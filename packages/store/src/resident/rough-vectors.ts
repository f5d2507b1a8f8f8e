const VECTORS_PER_PAGE = 256;

/**
 * Every vector again, at one byte per dimension. That gives a cosine to within about a hundredth, which rules out most
 * of a shortlist without reading it from the file.
 */
export class RoughVectors {
  /** In pages, so that growing copies nothing. */
  readonly #pages: Int8Array[] = [];
  /** For each vector, what a difference of one between bytes stands for. */
  readonly #steps: number[] = [];

  get bytes(): number {
    return this.#pages.length * (this.#pages[0]?.length ?? 0) + 8 * this.#steps.length;
  }

  add(vector: Float32Array): void {
    const start = (this.#steps.length % VECTORS_PER_PAGE) * vector.length;
    if (start === 0) this.#pages.push(new Int8Array(VECTORS_PER_PAGE * vector.length));
    const page = this.#pages.at(-1)!;

    let largest = 0;
    for (let d = 0; d < vector.length; d++) if (Math.abs(vector[d]!) > largest) largest = Math.abs(vector[d]!);
    const step = (largest || 1) / 127;
    for (let d = 0; d < vector.length; d++) page[start + d] = Math.floor(vector[d]! / step + 0.5);
    this.#steps.push(step);
  }

  /** Gives, for the vector that was added at a place, a number that its cosine with `query` cannot exceed. */
  ceilings(query: Float32Array): (place: number) => number {
    // At worst, every byte is half a step out in the direction that hides the most.
    const slack = query.reduce((sum, value) => sum + Math.abs(value), 0) / 2;
    return (place) => {
      const page = this.#pages[Math.floor(place / VECTORS_PER_PAGE)]!;
      return this.#steps[place]! * (product(query, page, (place % VECTORS_PER_PAGE) * query.length) + slack);
    };
  }
}

/** Unrolled like `dot`, which would slow down if it met a second kind of array. */
function product(query: Float32Array, page: Int8Array, start: number): number {
  let sum = 0;
  let d = 0;
  for (const last = query.length - 4; d <= last; d += 4) {
    const at = start + d;
    sum +=
      query[d]! * page[at]! +
      query[d + 1]! * page[at + 1]! +
      query[d + 2]! * page[at + 2]! +
      query[d + 3]! * page[at + 3]!;
  }
  for (; d < query.length; d++) sum += query[d]! * page[start + d]!;
  return sum;
}
