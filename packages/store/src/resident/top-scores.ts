import { dot, type Entry, type Ref } from "@agent-memlab/core";

export type Scored = { item: number; score: number };

/** The best few items seen so far, each by its best score. Of two that tie, the lower number is ahead. */
export class TopScores {
  readonly #size: number;
  #scored: Scored[] = [];
  /** Nothing below this can get a place any more. Nearly every offer stops here. */
  #floor = Number.NEGATIVE_INFINITY;

  constructor(size: number) {
    this.#size = size;
  }

  offer(item: number, score: number): void {
    if (score >= this.#floor && this.#scored.push({ item, score }) > 2 * this.#size) this.best();
  }

  best(): Scored[] {
    const seen = new Set<number>();
    this.#scored = this.#scored
      .sort((a, b) => b.score - a.score || a.item - b.item)
      .filter(({ item }) => seen.size < this.#size && !seen.has(item) && seen.add(item));
    this.#floor = this.#scored[this.#size - 1]?.score ?? this.#floor;
    return [...this.#scored];
  }
}

/** Exact search. */
export function nearestOf(entries: readonly Entry[], query: Float32Array, limit: number): Ref[] {
  const top = new TopScores(limit);
  for (const { ref, vectors } of entries) {
    for (const vector of vectors) top.offer(ref, dot(query, vector));
  }
  return top.best().map(({ item }) => item);
}
