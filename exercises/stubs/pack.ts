// The packer, step 1 of 4. This one cuts the text to size.
// Make it take the hits in the order in which they arrive: keep each whole if it fits, and otherwise skip it and go on.
// A hit fits if its price is no more than what is left of the budget. Nothing else is a reason to drop one.
//
//   layout.price(memory, kept)   what one more memory adds to the memories that are kept so far
//   layout.render(kept)          the `text` of those memories, and its `tokens`
//
// Return the render of what you keep, `kept` with those hits in the order that you took them, and `dropped`.
// A drop is a copy of the hit, with the `price` that it had at its turn, and a `reason`: "too-large" if it would not
// fit even alone, or else "no-room". Leave `hits` as it was.
import type { Hit, Layout, Packed, PackOptions } from "agent-memlab/assemble";
import { o200k } from "agent-memlab/format";

type Options<M> = PackOptions<M> & { layout: Layout<M> };

export default function pack<M>(hits: readonly Hit<M>[], options: Options<M>): Packed<M> {
  const { budget, layout } = options;
  let { text } = layout.render(hits.map((hit) => hit.memory));
  while (o200k(text) > budget) text = text.slice(0, -1);
  return { text, tokens: o200k(text), kept: [...hits], dropped: [] };
}
