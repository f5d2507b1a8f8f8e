import { type Hit, type Layout, type Packed, pack } from "agent-memlab/assemble";

type Note = { id: string; text: string; pinned?: boolean };
type Options = { budget: number; layout: Layout<Note>; reserve?: boolean };

export default function packInTurn(hits: Hit<Note>[], options: Options): Packed<Note> {
  const isBest = (hit: Hit<Note>): boolean =>
    hit === hits.filter(({ query }) => query === hit.query).sort((a, b) => b.score - a.score)[0];
  const tier = (hit: Hit<Note>): number => (hit.memory.pinned ? 0 : options.reserve && isBest(hit) ? 1 : 2);
  // The sort is stable, so each tier stays in the order in which it arrived.
  const queue = hits.toSorted((a, b) => tier(a) - tier(b));
  return pack(queue, { budget: options.budget, layout: options.layout, pinned: () => false });
}
