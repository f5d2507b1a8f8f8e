// This packer trusts its prices. With some tokenizers a text costs more than the sum of its lines, and then it overspends.
// Make the rendered text fit, whatever the tokenizer. Give up the hits that were taken last, and report them as dropped.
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
  return { ...layout.render(memories()), kept, dropped };
}
