/// <reference path="./wink-bm25.d.ts" />
import { analyse, type Hit, type Item } from "@agent-memlab/core";
import createEngine from "wink-bm25-text-search";
import { BM25 } from "./bm25.ts";

// wink refuses to index fewer, so a shorter array is padded with empty documents.
const FEWEST_DOCUMENTS = 3;
const MOST_DECIMALS = 9;

/** Indexes a plain array once, with no store, and returns a function that ranks the items that match a question. */
export function bm25Ranker<M extends Item>(
  items: readonly M[],
  { k1 = BM25.k1, b = BM25.b }: { k1?: number; b?: number } = {},
): (query: string) => Hit<M>[] {
  const indexed = [...items];
  const engine = createEngine();
  engine.defineConfig({ fldWeights: { text: 1 }, bm25Params: { k1, b } });
  engine.definePrepTasks([analyse]);
  for (let index = 0; index < Math.max(indexed.length, FEWEST_DOCUMENTS); index++) {
    engine.addDoc({ text: indexed[index]?.text ?? "" }, index);
  }
  engine.consolidate(MOST_DECIMALS);
  return (query) =>
    engine.search(query, indexed.length).map(([index, score]) => ({ memory: indexed[Number(index)]!, query, score }));
}
