import { byScore, type Hit, type Item } from "@agent-memlab/core";

/**
 * The best hit of each sub-question first, then the rest by score. Each memory comes once, and nothing is cut.
 * Where two sub-questions share a best hit, the second takes its best unclaimed one.
 */
export function interleave<M extends Item>(lists: readonly (readonly Hit<M>[])[]): Hit<M>[] {
  const claimed = new Set<string>();
  const claim = ({ memory }: Hit<M>): boolean => !claimed.has(memory.id) && Boolean(claimed.add(memory.id));

  const leaders = lists.flatMap((list) => list.toSorted(byScore).find(claim) ?? []);
  const rest = ([] as Hit<M>[])
    .concat(...lists)
    .sort(byScore)
    .filter(claim);
  return [...leaders, ...rest];
}
