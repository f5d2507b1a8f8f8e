import { byScore, type Hit, type Item } from "@agent-memlab/core";

/**
 * Joins several rankings of one question by rank alone: each gives a memory 1 / (k + rank).
 * The method and k = 60 are from Cormack, Clarke and Büttcher, SIGIR 2009.
 */
export function reciprocalRankFusion<M extends Item>(lists: readonly (readonly Hit<M>[])[], k = 60): Hit<M>[] {
  const fused = new Map<string, Hit<M>>();
  for (const list of lists) {
    list.forEach(({ memory, query }, index) => {
      const earlier = fused.get(memory.id)?.score ?? 0;
      fused.set(memory.id, { memory, query, score: earlier + 1 / (k + index + 1) });
    });
  }
  return [...fused.values()].sort(byScore);
}
