/** A message in a chat where edits and retries stay beside what they replaced. */
export type Node = { id: string; parent?: string | null; time: number };

/**
 * The one history that the person saw, from its root to `leaf`. Without a usable leaf, it ends at the newest one.
 * Links set the order and times never do, because a reply can be stamped before its question.
 */
export function activeBranch<N extends Node>(nodes: readonly N[], leaf?: string | null): N[] {
  const byId = new Map<unknown, N>(nodes.map((node) => [node.id, node]));
  const parents = new Set(nodes.map((node) => node.parent));
  const leaves = nodes.filter((node) => !parents.has(node.id));
  // Where a cycle leaves no leaf, any node will do. The sort is stable, so a tie goes to the later in the file.
  const newest = (leaves.length > 0 ? leaves : nodes).toSorted((a, b) => a.time - b.time).at(-1);

  const branch = new Set<N>();
  for (let node = byId.get(leaf) ?? newest; node && !branch.has(node); node = byId.get(node.parent)) branch.add(node);
  return [...branch].reverse();
}
