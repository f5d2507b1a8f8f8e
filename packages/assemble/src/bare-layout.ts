import { type Item, type Layout, o200k } from "@agent-memlab/core";

/** Lets `pack` work alone. The format stage has the layouts that show speakers and dates, and that contain hostile text. */
export const bareLayout: Layout<Item> = {
  price: (next) => o200k(`${next.text}\n`),
  render(kept) {
    const text = kept.map((item) => `${item.text}\n`).join("");
    return { text, tokens: o200k(text) };
  },
};
