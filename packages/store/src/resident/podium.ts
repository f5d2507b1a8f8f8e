import { dot, type Entry, type Ref } from "@agent-memlab/core";

/** The best few refs seen so far, each with its best score. Of two that tie, the earlier ref is ahead. */
export class Podium {
  readonly #places: { ref: Ref; score: number }[] = [];
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  get refs(): Ref[] {
    return this.#places.map(({ ref }) => ref);
  }

  offer(ref: Ref, score: number): void {
    const places = this.#places;
    let place = places.length;
    for (; place > 0; place--) {
      const ahead = places[place - 1]!;
      if (ahead.score > score || (ahead.score === score && ahead.ref <= ref)) break;
    }
    if (place >= this.#size) return;

    const held = places.findIndex((other) => other.ref === ref);
    if (held !== -1 && held < place) return;
    if (held !== -1) places.splice(held, 1);
    places.splice(place, 0, { ref, score });
    if (places.length > this.#size) places.pop();
  }
}

/** Exact search. */
export function nearestOf(entries: readonly Entry[], query: Float32Array, limit: number): Ref[] {
  const podium = new Podium(limit);
  for (const { ref, vectors } of entries) {
    for (const vector of vectors) podium.offer(ref, dot(query, vector));
  }
  return podium.refs;
}
