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
