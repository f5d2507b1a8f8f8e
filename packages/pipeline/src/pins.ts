import type { Corpus, Hit, Memory } from "@agent-memlab/core";

export async function pinsIn(corpus: Corpus): Promise<Memory[]> {
  const [refs = []] = (await corpus.search({ terms: [], vectors: [], slices: [{ pinned: true }], limit: 1 })).slices;
  return refs.length === 0 ? [] : (await corpus.around(refs, 0)).map((entry) => entry.memory);
}

/** Pins need not be found. `pack` puts them first. */
export function withPins(hits: Hit[], pins: readonly Memory[], query: string): Hit[] {
  const found = new Set(hits.filter((hit) => hit.memory.pinned).map((hit) => hit.memory.id));
  return hits.concat(pins.filter(({ id }) => !found.has(id)).map((memory) => ({ memory, query, score: 0 })));
}
