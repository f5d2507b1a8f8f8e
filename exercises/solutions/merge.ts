import type { Hit } from "agent-memlab/retrieve";

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

export default function merge<M extends { id: string }>(lists: readonly (readonly Hit<M>[])[]): Hit<M>[] {
  const taken = new Map<string, Hit<M>>();
  const isFree = (hit: Hit<M>): boolean => !taken.has(hit.memory.id);

  for (const list of lists) {
    const leader = list.toSorted(byScore).find(isFree);
    if (leader) taken.set(leader.memory.id, leader);
  }
  for (const hit of lists.flat().sort(byScore)) if (isFree(hit)) taken.set(hit.memory.id, hit);
  return [...taken.values()];
}
