import { byScore, type Hit } from "@agent-memlab/core";

export type QueueOptions<M> = {
  /**
   * `score-order`, the default, takes hits as they arrive.
   * `padding-last` takes one answer per sub-question, then everything else by score.
   */
  policy?: "score-order" | "padding-last";
  /**
   * Lets each sub-question's best hit go first. A declared no-op: the merge has already done that.
   * It matters only after a merge that does not interleave.
   */
  reserve?: boolean;
  /** Pinned memories go before all others. By default, those with `pinned: true`. */
  pinned?: (memory: M) => boolean;
};

const hasPin = (memory: object): boolean => "pinned" in memory && memory.pinned === true;

function split<T>(items: readonly T[], goesFirst: (item: T) => boolean): [first: T[], rest: T[]] {
  const [first, rest]: [T[], T[]] = [[], []];
  for (const item of items) (goesFirst(item) ? first : rest).push(item);
  return [first, rest];
}

function splitOffAnswers<M>(hits: readonly Hit<M>[]): [answers: Hit<M>[], padding: Hit<M>[]] {
  const best = new Map<string, Hit<M>>();
  for (const hit of hits) {
    const rival = best.get(hit.query);
    if (!rival || hit.score > rival.score) best.set(hit.query, hit);
  }
  return split(hits, (hit) => best.get(hit.query) === hit);
}

/** The order in which hits get their chance at the budget. */
export function inTurn<M extends object>(hits: readonly Hit<M>[], options: QueueOptions<M>): Hit<M>[] {
  const { policy = "score-order", reserve = false, pinned = hasPin } = options;
  let queue = hits;
  if (reserve || policy === "padding-last") {
    const [answers, padding] = splitOffAnswers(hits);
    queue = answers.concat(policy === "padding-last" ? padding.sort(byScore) : padding);
  }
  const [pins, others] = split(queue, (hit) => pinned(hit.memory));
  return pins.concat(others);
}
