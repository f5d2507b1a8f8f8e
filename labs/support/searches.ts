import { openMemory } from "agent-memlab";
import { bm25Ranker, type Hit, reciprocalRankFusion } from "agent-memlab/retrieve";
import { NOW, spoken, type Turn, turnCalled, turns } from "./conversation.ts";
import { cosine, embedder } from "./vectors.ts";

/** Ranks the conversation's turns for a question, best first. */
export type Search = (question: string) => Promise<Hit<Turn>[]>;

export const bestFirst = <M>(hits: Hit<M>[]): Hit<M>[] => hits.toSorted((a, b) => b.score - a.score);

/** The labs ask each question many times over. */
function once(search: Search): Search {
  const answers = new Map<string, ReturnType<Search>>();
  return (question) => {
    if (!answers.has(question)) answers.set(question, search(question));
    return answers.get(question)!;
  };
}

const withTurn = (hit: Hit<{ id: string }>): Hit<Turn> => ({ ...hit, memory: turnCalled(hit.memory.id) });

const keywordIndex = bm25Ranker(turns.map((turn) => ({ id: turn.id, text: spoken(turn) })));

export const byKeyword: Search = async (question) => keywordIndex(question).map(withTurn);

const turnVectors = await embedder.embed(turns.map(spoken), "document");

export const byVector = once(async (query) => {
  const [vector] = await embedder.embed([query], "query");
  return bestFirst(turns.map((memory, i) => ({ memory, query, score: cosine(vector!, turnVectors[i]!) })));
});

export const byRankFusion: Search = async (question) =>
  reciprocalRankFusion([await byKeyword(question), await byVector(question)]);

// Without their keys, so that no turn is superseded and every search has the same ones to choose from.
const memory = await openMemory({ path: ":memory:", embedder });
await memory.add(
  turns.map(({ key: _key, ...turn }) => turn),
  { user: "priya" },
);

/** The default ranking. The budget is so large that all it finds is kept, in the order of the merge. */
export const byMemlab = once(async (question) =>
  (await memory.recall(question, { user: "priya", budget: 5000, now: NOW })).kept.map(withTurn),
);
