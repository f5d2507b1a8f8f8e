import {
  byScore,
  dot,
  type Embedder,
  embedChecked,
  type Hit,
  type Item,
  type Memory,
  o200k,
  passagesOf,
  timeOf,
} from "@agent-memlab/core";
import { bm25Ranker, reciprocalRankFusion } from "@agent-memlab/retrieve";
import { spoken } from "../budgets.ts";
import { spanOf } from "../evidence.ts";
import { type Arm, NEWEST_FIRST, ORACLE } from "./arm.ts";
import { rankingArm } from "./ranking-arm.ts";

/** Ignores the question on purpose: it is what a chat window does. */
export const newestFirst: Arm = rankingArm(NEWEST_FIRST, async (memories) => {
  const ranking = memories.toReversed().sort((a, b) => timeOf(b) - timeOf(a));
  return () => ranking;
});

const keywordRanker = (memories: Memory[]): ((query: string) => Hit<Item>[]) =>
  bm25Ranker(memories.map((memory) => ({ id: memory.id, text: spoken(memory) })));

/** Uses the very vectors that memlab does, and scores a long memory by its nearest passage. */
async function vectorRanker(memories: Memory[], embedder: Embedder): Promise<(query: string) => Promise<Hit[]>> {
  const passages: Float32Array[][] = [];
  for (const memory of memories) passages.push(await embedChecked(embedder, passagesOf(memory), "document"));
  return async (query) => {
    const [vector] = await embedChecked(embedder, [query], "query");
    const nearest = (index: number): number => Math.max(...passages[index]!.map((passage) => dot(passage, vector!)));
    return memories.map((memory, index) => ({ memory, query, score: nearest(index) })).sort(byScore);
  };
}

export const bm25: Arm = rankingArm("BM25", async (memories) => {
  const byKeyword = keywordRanker(memories);
  return ({ text }) => byKeyword(text);
});

export const vectors: Arm = rankingArm("vectors", async (memories, embedder) => {
  const byVector = await vectorRanker(memories, embedder!);
  return ({ text }) => byVector(text);
});

export const rankFusion: Arm = rankingArm("rank fusion", async (memories, embedder) => {
  const byKeyword = keywordRanker(memories);
  const byVector = await vectorRanker(memories, embedder!);
  return async ({ text }) => reciprocalRankFusion([byKeyword(text), await byVector(text)]);
});

/** Is told the evidence, and offers only its spans, cheapest first. What it misses is more than the budget holds. */
export const oracle: Arm = rankingArm(ORACLE, async (memories) => {
  const byId = new Map(memories.map((memory) => [memory.id, memory]));
  return (question) =>
    question.evidence
      .map((id) => {
        const [memory, excerpt] = [byId.get(id)!, spanOf(question, id)];
        return { memory, excerpt, cost: o200k(spoken({ ...memory, text: excerpt ?? memory.text })) };
      })
      .sort((a, b) => a.cost - b.cost);
});
