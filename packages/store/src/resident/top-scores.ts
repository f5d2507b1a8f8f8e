import { dot, type Entry, type Ref } from "@agent-memlab/core";

/** The best few items seen so far, each by its best score. Of two that tie, the lower number is ahead. */
export class TopScores {
  readonly #size: number;
  #scores = new Map<number, number>();
  /** Nothing below this can get a place any more. Nearly every offer stops here. */
  #floor = Number.NEGATIVE_INFINITY;

  constructor(size: number) {
    this.#size = size;
  }

  offer(item: number, score: number): void {
    if (score < this.#floor || score <= (this.#scores.get(item) ?? Number.NEGATIVE_INFINITY)) return;
    this.#scores.set(item, score);
    if (this.#scores.size > 2 * this.#size) this.best();
  }

  best(): [item: number, score: number][] {
    const best = [...this.#scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, this.#size);
    this.#scores = new Map(best);
    this.#floor = best[this.#size - 1]?.[1] ?? this.#floor;
    return best;
  }
}

/** Exact search. */
export function nearestOf(entries: readonly Entry[], query: Float32Array, limit: number): Ref[] {
  const top = new TopScores(limit);
  for (const { ref, vectors } of entries) {
    for (const vector of vectors) top.offer(ref, dot(query, vector));
  }
  return top.best().map(([ref]) => ref);
}
