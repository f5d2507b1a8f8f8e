import { dot, type Entry, type Ref } from "@agent-memlab/core";

/** The best few refs seen so far, each by its best score. Of two that tie, the earlier ref is ahead. */
export class Podium {
  readonly #size: number;
  #scores = new Map<Ref, number>();
  /** Nothing below this can get a place any more. Nearly every offer stops here. */
  #floor = Number.NEGATIVE_INFINITY;

  constructor(size: number) {
    this.#size = size;
  }

  get refs(): Ref[] {
    this.#trim();
    return [...this.#scores.keys()];
  }

  /** False when no score up to this one could get a place. */
  admits(score: number): boolean {
    return score >= this.#floor;
  }

  offer(ref: Ref, score: number): void {
    if (score < this.#floor || score <= (this.#scores.get(ref) ?? Number.NEGATIVE_INFINITY)) return;
    this.#scores.set(ref, score);
    if (this.#scores.size > 2 * this.#size) this.#trim();
  }

  #trim(): void {
    const best = [...this.#scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, this.#size);
    this.#scores = new Map(best);
    this.#floor = best[this.#size - 1]?.[1] ?? this.#floor;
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
