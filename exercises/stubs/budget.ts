// The packer, step 2 of 4. All that `pack` asked for still holds.
// So far it trusts its prices. With some tokenizers a text costs more than the sum of its lines, and then it overspends.
//
// Make the rendered text fit, whatever the tokenizer. Give up the hits that were taken last, and no more than you must.
// Report each as dropped, with the price that it had at its turn. Its reason is "too-large" if it renders over the
// budget even alone.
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
  return { ...layout.render(memories()), kept, dropped };
}
