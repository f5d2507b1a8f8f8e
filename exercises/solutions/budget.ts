import type { Dropped, Hit, Layout, Packed } from "agent-memlab/assemble";

export default function pack<M>(hits: Hit<M>[], { budget, layout }: { budget: number; layout: Layout<M> }): Packed<M> {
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
    const hit = kept.pop()!;
    dropped.push({ ...hit, price: layout.price(hit.memory, memories()), reason: "no-room" });
  }
  return { ...layout.render(memories()), kept, dropped };
}
