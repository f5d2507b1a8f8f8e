import { type Corpus, type Layout, type Ref, withStoredNames } from "@agent-memlab/core";

/**
 * The turns of a session often share one time, and only the store knows their order.
 * This notes it by id as entries leave a watched corpus, so that it holds for any ranker, even one that makes copies,
 * and hands it to the layout as each memory's `sequence`.
 */
export function inStoredOrder(layout: Layout): { watch(corpus: Corpus): Corpus; layout: Layout } {
  const sequences = new Map<string, Ref>();
  return {
    watch: (corpus) => ({
      search: (search) => corpus.search(search),
      async around(refs, radius) {
        const entries = await corpus.around(refs, radius);
        for (const { memory, ref } of entries) sequences.set(memory.id, ref);
        return entries;
      },
    }),
    layout: {
      price: (next, kept) => layout.price(withStoredNames(next), kept),
      surelyExceeds: (next, room) => layout.surelyExceeds?.(next, room) ?? false,
      render: (kept) =>
        layout.render(kept.map((memory) => ({ sequence: sequences.get(memory.id), ...withStoredNames(memory) }))),
    },
  };
}
