// Hybrid search: the exercise's BM25 and the nearest vectors, joined by the exercise's fusion.
import type { Hit, Memory } from "agent-memlab";
import type { Rank } from "agent-memlab/retrieve";
import type { Parts } from "./parts.ts";

/** How many hits each search hands to the fusion. */
const DEPTH = 50;

const spoken = ({ speaker, text }: Memory): string => (speaker ? `${speaker}: ${text}` : text);

/** What each search gives a hit when it is fused alone, under a name that the inspector can show. */
function withSignals(hits: Hit[], searches: Record<string, Hit[]>, fusion: Parts["fusion"]): Hit[] {
  const signals = new Map<string, Record<string, number>>();
  for (const [search, list] of Object.entries(searches)) {
    for (const [index, { memory, score }] of fusion([list]).entries()) {
      signals.set(memory.id, { ...signals.get(memory.id), [`${search} put it in place ${index + 1}`]: score });
    }
  }
  return hits.map((hit) => ({ ...hit, signals: signals.get(hit.memory.id) }));
}

export const hybridRanker =
  ({ bm25, fusion }: Pick<Parts, "bm25" | "fusion">): Rank =>
  async (queries, corpus, { explain }) => {
    // The exercise's BM25 takes an array, so every recall reads all that is current. A slice with no condition gives that.
    const { slices } = await corpus.search({ terms: [], vectors: [], slices: [{}], limit: Number.MAX_SAFE_INTEGER });
    const entries = await corpus.around(slices[0]!, 0);
    const memoryAt = new Map(entries.map(({ ref, memory }) => [ref, memory]));
    const byKeyword = bm25(entries.map(({ ref, memory }) => ({ id: memory.id, text: spoken(memory), ref })));

    const lists: Hit[][] = [];
    for (const { text: query, vector } of queries) {
      const { nearest } = await corpus.search({ terms: [], vectors: vector ? [vector] : [], slices: [], limit: DEPTH });
      const searches = {
        "keyword search": byKeyword(query)
          .slice(0, DEPTH)
          .map(({ memory: { ref }, score }) => ({ memory: memoryAt.get(ref)!, query, score })),
        // A store gives the nearest in order, and no cosines.
        "vector search": (nearest[0] ?? []).map((ref, place) => ({ memory: memoryAt.get(ref)!, query, score: -place })),
      };
      const fused = fusion(Object.values(searches));
      lists.push(explain ? withSignals(fused, searches, fusion) : fused);
    }
    return lists;
  };
