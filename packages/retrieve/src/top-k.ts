type Scored = { id: number; score: number };

const bestFirst = (a: Scored, b: Scored): number => b.score - a.score || b.id - a.id;

/** Keeps the `count` ids that score highest, above zero. Of equal scores, the higher id wins. */
export class TopK {
  readonly #count: number;
  readonly #best: Scored[] = [];
  /** What an id has to beat. */
  #bar: Scored = { id: Number.POSITIVE_INFINITY, score: 0 };

  constructor(count: number) {
    this.#count = count;
  }

  offer(id: number, score: number): void {
    const bar = this.#bar;
    const beatsBar = score > bar.score || (score === bar.score && id > bar.id);
    if (beatsBar && this.#best.push({ id, score }) === 2 * this.#count) this.#trim();
  }

  /** Best first. */
  ids(): number[] {
    this.#trim();
    return this.#best.map(({ id }) => id);
  }

  #trim(): void {
    this.#best.sort(bestFirst).splice(this.#count);
    this.#bar = this.#best[this.#count - 1] ?? this.#bar;
  }
}
