import { dot, type Embedder, embedChecked, type Item } from "@agent-memlab/core";
import { bm25Ranker, type Hit, reciprocalRankFusion } from "agent-memlab/retrieve";

// The textbook values, written out so that the experiment does not move with memlab's own tuning.
const TEXTBOOK_BM25 = { k1: 1.2, b: 0.75 };

/** Ranks by BM25, which leaves out what shares no word with the query, and by its rank fusion with cosine. */
export async function rankBothWays<M extends Item>(
  items: readonly M[],
  query: string,
  embedder: Embedder,
): Promise<{ bm25: Hit<M>[]; fusion: Hit<M>[] }> {
  const texts = items.map((item) => item.text);
  const vectors = await embedChecked(embedder, texts, "document");
  const [wanted] = await embedChecked(embedder, [query], "query");
  const nearest = items
    .map((memory, index) => ({ memory, query, score: dot(wanted!, vectors[index]!) }))
    .sort((a, b) => b.score - a.score);
  const bm25 = bm25Ranker(items, TEXTBOOK_BM25)(query);
  return { bm25, fusion: reciprocalRankFusion([bm25, nearest]) };
}
