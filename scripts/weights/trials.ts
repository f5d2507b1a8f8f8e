import { byScore, type Embedder, embedChecked, type Hit, type Memory } from "@agent-memlab/core";
import { type CheckedConversation, sizeOf, tokensFor } from "@agent-memlab/eval";
import { openMemory } from "agent-memlab";
import { pack } from "agent-memlab/assemble";
import { defaultLayout } from "agent-memlab/format";
import { openSqliteStore } from "agent-memlab/store";
import { readQuestion } from "../../packages/retrieve/src/question/question.ts";
import { wordingToEmbed } from "../../packages/retrieve/src/question/speakers.ts";
import { depthFor, gather } from "../../packages/retrieve/src/ranking/gather.ts";
import { SIGNAL_NAMES, SIGNALS, type Weights } from "../../packages/retrieve/src/ranking/signals.ts";
import { traitsOf } from "../../packages/retrieve/src/ranking/traits.ts";
import { type Example, logChances } from "./softmax.ts";

/** A question with its candidates, which can be fitted to, or ranked and packed under any weights. */
export type Trial = Example & { memories: Memory[]; wanted: readonly string[]; category?: string; budgets: number[] };

/** Room for three or four short facts, where 2% of the store would hold none. */
const LEAST_BUDGET = 45;
const layout = defaultLayout();

/** Gathers each question's candidates as a recall would. The second hop follows the leads of the `current` weights. */
export async function trialsOf(
  conversation: CheckedConversation,
  embedder: Embedder | false,
  current: Weights,
): Promise<Trial[]> {
  const [user, size] = ["reader", sizeOf(conversation.memories)];
  const budgets = (["2%", "8%"] as const).map((share) => Math.max(LEAST_BUDGET, tokensFor(share, size)));
  const store = await openSqliteStore({ path: ":memory:" });
  await (await openMemory({ store, embedder })).add(conversation.memories, { user });
  const speakers = await store.speakers(user);

  const trials: Trial[] = [];
  for (const { text, evidence, category, now } of conversation.questions.filter(
    ({ evidence }) => evidence.length > 0,
  )) {
    const [vector] = embedder ? await embedChecked(embedder, [wordingToEmbed(text, speakers)], "query") : [];
    const question = readQuestion({ text, vector }, Date.parse(now), speakers);
    const [candidates = []] = await store.read({ user }, (corpus) =>
      gather([question], corpus, depthFor(budgets[0]!), current),
    );
    const memories = candidates.map(({ memory }) => memory);
    trials.push({
      rows: candidates.map((candidate) =>
        Float32Array.from(SIGNAL_NAMES, (name) => Number(SIGNALS[name](candidate, question))),
      ),
      evidence: memories.flatMap(({ id }, row) => (evidence.includes(id) ? row : [])),
      importance: 0,
      budgets,
      memories,
      wanted: evidence,
      category,
    });
  }
  await store.close();
  return trials;
}

/** In o200k the prices are exact, so the text need not be rendered and counted. */
const pricesOnly = { price: layout.price, render: () => ({ text: "", tokens: 0 }) };

/** The share of the trial's evidence that fits the budget when its candidates are ranked by these weights. */
export function recallOf(trial: Trial, weights: readonly number[], budget: number): number {
  const hits = logChances(trial, weights).map((chance, row): Hit => {
    const memory = trial.memories[row]!;
    return { memory, query: "", score: chance - Math.log(traitsOf(memory).tokens) };
  });
  const { kept } = pack(hits.sort(byScore), { budget, layout: pricesOnly });
  return kept.filter(({ memory }) => trial.wanted.includes(memory.id)).length / trial.wanted.length;
}
