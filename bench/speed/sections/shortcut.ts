import { dot, embedChecked } from "@agent-memlab/core";
import { mean } from "@agent-memlab/eval";
import { openSqliteStore } from "agent-memlab/store";
import { asker, chat, times } from "../data/chat.ts";
import { storeOf, USER } from "../data/stores.ts";
import { model, vectorOf } from "../data/vectors.ts";
import { atLeast, figure, printTable, type Section } from "../report.ts";

const TOP = 50;

/** For each question, the percentage of the truly nearest memories that the store finds. */
async function sharesFound(memories: number, questions: readonly Float32Array[]): Promise<number[]> {
  const turns = chat(memories).map(({ id, text }) => ({ id, vector: vectorOf(text) }));
  const store = await openSqliteStore({ path: await storeOf({ users: 1, memories }) });
  const shares: number[] = [];
  for (const question of questions) {
    const found = await store.read({ user: USER }, async (corpus) => {
      const { nearest } = await corpus.search({ terms: [], vectors: [question], slices: [], limit: TOP });
      return new Set((await corpus.around(nearest[0]!, 0)).map(({ memory }) => memory.id));
    });
    const exact = turns.map(({ id, vector }) => ({ id, cosine: dot(vector, question) }));
    const best = exact.sort((a, b) => b.cosine - a.cosine).slice(0, TOP);
    shares.push((100 * best.filter(({ id }) => found.has(id)).length) / TOP);
  }
  await store.close();
  return shares;
}

/** The store's search by sign bits, against comparing the question with every vector. */
export const shortcut: Section = async (plan) => {
  const questions = await embedChecked(model, times(plan.questions / 5, asker()), "query");
  const results = [await sharesFound(plan.medium, questions), await sharesFound(plan.large, questions)];
  printTable([
    [`Of the exact top ${TOP}, % found`, figure(plan.medium), figure(plan.large)],
    ["Mean", ...results.map((shares) => figure(mean(shares)))],
    ["Worst question", ...results.map((shares) => figure(Math.min(...shares)))],
  ]);
  return [atLeast(`The vector shortcut, of the exact top ${TOP}`, Math.min(...results.map(mean)), 99, "%")];
};
