// This adds up raw scores, so the list with the larger numbers always wins. Make it reciprocal rank fusion:
// each list gives a memory 1 / (60 + place), with places counted from 1. Every list arrives best first.
import type { Hit } from "agent-memlab/retrieve";

export default function fuse<M extends { id: string }>(lists: Hit<M>[][]): Hit<M>[] {
  const fused = new Map<string, Hit<M>>();
  for (const list of lists) {
    for (const hit of list) {
      const earlier = fused.get(hit.memory.id)?.score ?? 0;
      fused.set(hit.memory.id, { ...hit, score: earlier + hit.score });
    }
  }
  return [...fused.values()].sort((a, b) => b.score - a.score);
}
