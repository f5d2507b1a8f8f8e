import type { Corpus, Hit, Memory } from "@agent-memlab/core";

/** The pins, and whether any memory has a key. One search tells both, and a user with no keys has no learnt facts. */
export async function pinsIn(corpus: Corpus): Promise<{ pins: Memory[]; hasKeys: boolean }> {
  const slices = [{ pinned: true }, { keyed: true }] as const;
  const [pinned = [], keyed = []] = (await corpus.search({ terms: [], vectors: [], slices, limit: 1 })).slices;
  const entries = pinned.length === 0 ? [] : await corpus.around(pinned, 0);
  return { pins: entries.map((entry) => entry.memory), hasKeys: keyed.length > 0 };
}

/** Pins need not be found. `pack` puts them first. */
export function withPins(hits: Hit[], pins: readonly Memory[], query: string): Hit[] {
  const found = new Set(hits.filter((hit) => hit.memory.pinned).map((hit) => hit.memory.id));
  return hits.concat(pins.filter(({ id }) => !found.has(id)).map((memory) => ({ memory, query, score: 0 })));
}
