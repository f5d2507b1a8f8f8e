import { type Corpus, type Entry, type Layout, type Memory, type Ref, withStoredNames } from "@agent-memlab/core";

/**
 * The turns of a session often share one time, and only the store knows their order.
 * This notes the entries that leave a watched corpus, and hands their order to the layout as each memory's `sequence`.
 * They are matched by id, so that it holds for any ranker, even one that makes copies.
 */
export function inStoredOrder(layout: Layout): { watch(corpus: Corpus): Corpus; layout: Layout } {
  const loaded: (readonly Entry[])[] = [];

  function withSequences(kept: readonly Memory[]): Memory[] {
    const sequences = new Map<string, Ref | undefined>(kept.map(({ id }) => [id, undefined]));
    for (const entries of loaded) {
      for (const { memory, ref } of entries) if (sequences.has(memory.id)) sequences.set(memory.id, ref);
    }
    return kept.map((memory) => ({ sequence: sequences.get(memory.id), ...withStoredNames(memory) }));
  }

  return {
    watch: (corpus) => ({
      search: (search) => corpus.search(search),
      async around(refs, radius) {
        const entries = await corpus.around(refs, radius);
        loaded.push(entries);
        return entries;
      },
    }),
    layout: {
      price: (next, kept) => layout.price(withStoredNames(next), kept),
      surelyExceeds: (next, room) => layout.surelyExceeds?.(next, room) ?? false,
      render: (kept) => layout.render(withSequences(kept)),
    },
  };
}
