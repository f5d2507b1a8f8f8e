// This adds up raw scores, so the list with the larger numbers always wins. Make it reciprocal rank fusion:
// each list that holds a memory gives it 1 / (60 + place), and its score is the sum.
//
// There may be any number of lists, all for one `query`. Each arrives best first, and a place is a position in it,
// counted from 1. As now, return one hit for each id, best first, with nothing cut. Leave the lists as they were.
import type { Hit } from "agent-memlab/retrieve";

export default function fuse<M extends { id: string }>(lists: readonly (readonly Hit<M>[])[]): Hit<M>[] {
  const fused = new Map<string, Hit<M>>();
  for (const list of lists) {
    for (const hit of list) {
      const earlier = fused.get(hit.memory.id)?.score ?? 0;
      fused.set(hit.memory.id, { ...hit, score: earlier + hit.score });
    }
  }
  return [...fused.values()].sort((a, b) => b.score - a.score);
}
