// Four ways to make one ranking out of two: npx tsx labs/score-fusion.ts
import { type Hit, reciprocalRankFusion } from "agent-memlab/retrieve";
import { questions, type Turn, turns } from "./support/conversation.ts";
import { mean } from "./support/numbers.ts";
import { section, table } from "./support/print.ts";
import { evidenceKept, scoreTable } from "./support/scoring.ts";
import { bestFirst, byKeyword, byMemlab, byRankFusion, byVector, type Search } from "./support/searches.ts";

const K = 60;

const listOf = (scores: Record<string, number>): Hit<{ id: string; text: string }>[] =>
  Object.entries(scores).map(([id, score]) => ({ memory: { id, text: id }, query: "", score }));
const lists = [listOf({ A: 9.1, B: 0.4, C: 0.3 }), listOf({ B: 0.52, C: 0.51, D: 0.5 })];

function standing(list: (typeof lists)[number], id: string): string {
  const index = list.findIndex((hit) => hit.memory.id === id);
  return index < 0 ? "not listed" : `${list[index]!.score} (place ${index + 1})`;
}

section(
  "On paper",
  table(
    ["Memory", "BM25", "Cosine", `Sum of 1 ÷ (${K} + place)`],
    reciprocalRankFusion(lists, K).map(({ memory, score }) => [
      memory.id,
      ...lists.map((list) => standing(list, memory.id)),
      score.toFixed(4),
    ]),
  ),
);

/** A score for every turn, in the conversation's order. BM25 really is zero for a turn that shares no word. */
const column = (hits: Hit<Turn>[]): number[] =>
  turns.map((turn) => hits.find((hit) => hit.memory === turn)?.score ?? 0);

/** In standard deviations above the mean. */
function standardise(scores: number[]): number[] {
  const middle = mean(scores);
  const spread = Math.sqrt(mean(scores.map((score) => (score - middle) ** 2))) || 1;
  return scores.map((score) => (score - middle) / spread);
}

function sumOf(scale: (scores: number[]) => number[]): Search {
  return async (query) => {
    const keyword = scale(column(await byKeyword(query)));
    const vector = scale(column(await byVector(query)));
    return bestFirst(turns.map((memory, i) => ({ memory, query, score: keyword[i]! + vector[i]! })));
  };
}

const standardised = sumOf(standardise);

/** A turn that follows a question is at least as good as that question. */
const withReplies: Search = async (query) => {
  const scores = column(await standardised(query));
  const inherited = (i: number): number => (turns[i - 1]?.text.includes("?") ? scores[i - 1]! : -Infinity);
  return bestFirst(turns.map((memory, i) => ({ memory, query, score: Math.max(scores[i]!, inherited(i)) })));
};

const meanTop = async (search: Search): Promise<string> =>
  mean(await Promise.all(questions.map(async ({ text }) => (await search(text))[0]?.score ?? 0))).toFixed(2);

section(
  "A whole conversation",
  `The best hit's BM25 is ${await meanTop(byKeyword)} on average, and the best cosine is ${await meanTop(byVector)}.`,
  scoreTable({
    "keyword alone": await evidenceKept(byKeyword),
    "vector alone": await evidenceKept(byVector),
    "raw sum": await evidenceKept(sumOf((scores) => scores)),
    "rank fusion": await evidenceKept(byRankFusion),
    "standardised sum": await evidenceKept(standardised),
    "the same, and replies inherit": await evidenceKept(withReplies),
    "memlab's default": await evidenceKept(byMemlab),
  }),
);
