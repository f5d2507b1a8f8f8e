// The packer, step 3 of 4. All that `pack` and `budget` asked for still holds.
// So far it takes hits as they arrive, which is right when `options.policy` is "score-order" or is left out.
// When the policy is "padding-last", make two passes over one budget:
//
// 1. The answers: the hit with the highest `score` for each `query`, in the order in which those hits arrived.
// 2. The padding: every other hit, highest score first, however many one `query` gets.
//
// The hits need not be sorted. Of two equal scores, the one that arrived first counts as the higher.
// Each hit has one turn: an answer that does not fit is dropped, and no other takes its place in the first pass.
import type { Dropped, Hit, Layout, Packed, PackOptions } from "agent-memlab/assemble";

type Options<M> = PackOptions<M> & { layout: Layout<M> };

export default function pack<M>(hits: readonly Hit<M>[], options: Options<M>): Packed<M> {
  const { budget, layout } = options;
  const kept: Hit<M>[] = [];
  const dropped: Dropped<M>[] = [];
  const memories = (): M[] => kept.map((hit) => hit.memory);

  let room = budget;
  for (const hit of hits) {
    const price = layout.price(hit.memory, memories());
    if (price <= room) {
      kept.push(hit);
      room -= price;
    } else {
      dropped.push({ ...hit, price, reason: layout.price(hit.memory, []) > budget ? "too-large" : "no-room" });
    }
  }

  while (layout.render(memories()).tokens > budget) {
    const last = kept.pop()!;
    const reason = layout.render([last.memory]).tokens > budget ? "too-large" : "no-room";
    dropped.push({ ...last, price: layout.price(last.memory, memories()), reason });
  }
  return { ...layout.render(memories()), kept, dropped };
}
