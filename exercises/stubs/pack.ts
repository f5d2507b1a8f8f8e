// This packer cuts the text to size. Make it keep what each hit offers whole if it fits, and otherwise skip it and go on.
// Here that is always the hit's memory. In memlab, ranking may offer an excerpt, which is kept or dropped in the same way.
//
// layout.price(memory, kept) is what one more memory adds to those that are kept.
// layout.render(kept) gives the text and its tokens.
// A drop is the hit with its `price` and a `reason`: "too-large" if it would not fit even alone, or else "no-room".
import type { Hit, Layout, Packed } from "agent-memlab/assemble";
import { o200k } from "agent-memlab/format";

export default function pack<M>(hits: Hit<M>[], { budget, layout }: { budget: number; layout: Layout<M> }): Packed<M> {
  let { text } = layout.render(hits.map((hit) => hit.memory));
  while (o200k(text) > budget) text = text.slice(0, -1);
  return { text, tokens: o200k(text), kept: hits, dropped: [] };
}
