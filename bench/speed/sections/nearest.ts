import { dot, embedChecked } from "@agent-memlab/core";
import { mean } from "@agent-memlab/eval";
import { openSqliteStore } from "agent-memlab/store";
import { TopScores } from "../../../packages/store/src/resident/top-scores.ts";
import { asker, chat, times } from "../data/chat.ts";
import { storeOf, USER } from "../data/stores.ts";
import { model, vectorOf } from "../data/vectors.ts";
import { atLeast, figure, printTable, type Section } from "../report.ts";

const TOP = 50;

/** For each question, the percentage of the truly nearest memories that the store finds. */
async function sharesFound(memories: number, questions: readonly Float32Array[]): Promise<number[]> {
  // The exact answers first, so that no more than one vector is held at a time.
  const exact = questions.map(() => new TopScores(TOP));
  const turns = chat(memories);
  for (const [n, { text }] of turns.entries()) {
    const vector = vectorOf(text);
    for (const [q, question] of questions.entries()) exact[q]!.offer(n, dot(vector, question));
  }
  const store = await openSqliteStore({ path: await storeOf({ users: 1, memories }) });
  const shares: number[] = [];
  for (const [q, question] of questions.entries()) {
    const found = await store.read({ user: USER }, async (corpus) => {
      const { nearest } = await corpus.search({ terms: [], vectors: [question], slices: [], limit: TOP });
      return new Set((await corpus.around(nearest[0]!, 0)).map(({ memory }) => memory.id));
    });
    shares.push((100 * exact[q]!.best().filter(({ item }) => found.has(turns[item]!.id)).length) / TOP);
  }
  await store.close();
  return shares;
}

/** The store's search by sign bits, against comparing the question with every vector. */
export const nearest: Section = async (plan) => {
  const questions = await embedChecked(model, times(plan.questions / 5, asker()), "query");
  const sizes = [plan.medium, plan.large, plan.huge];
  const results: number[][] = [];
  for (const memories of sizes) results.push(await sharesFound(memories, questions));
  printTable([
    [`Of the exact top ${TOP}, % found`, ...sizes.map(figure)],
    ["Mean", ...results.map((shares) => figure(mean(shares)))],
    ["Worst question", ...results.map((shares) => figure(Math.min(...shares)))],
  ]);
  return [atLeast(`Vector search, of the exact top ${TOP}`, Math.min(...results.map(mean)), 99, "%")];
};
