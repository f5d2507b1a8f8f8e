import type { Hit } from "agent-memlab/retrieve";

export default function fuse<M extends { id: string }>(lists: readonly (readonly Hit<M>[])[]): Hit<M>[] {
  const fused = new Map<string, Hit<M>>();
  for (const list of lists) {
    for (const [index, hit] of list.entries()) {
      const earlier = fused.get(hit.memory.id)?.score ?? 0;
      fused.set(hit.memory.id, { ...hit, score: earlier + 1 / (60 + index + 1) });
    }
  }
  return [...fused.values()].sort((a, b) => b.score - a.score);
}
