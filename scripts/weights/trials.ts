import { type Embedder, embedChecked, o200k } from "@agent-memlab/core";
import { type CheckedConversation, type CheckedQuestion, evidenceShown } from "@agent-memlab/eval";
import { type Assessed, offer, type RankOptions, vectorModelFor, wordingToEmbed } from "@agent-memlab/retrieve";
import { openMemory } from "agent-memlab";
import { pack } from "agent-memlab/assemble";
import { defaultLayout } from "agent-memlab/format";
import { openSqliteStore } from "agent-memlab/store";
import { readQuestion } from "../../packages/retrieve/src/question/question.ts";
import { featuresOf } from "../../packages/retrieve/src/ranking/features.ts";
import { depthFor, gather, type Pool } from "../../packages/retrieve/src/ranking/gather.ts";
import { mixOf } from "../../packages/retrieve/src/ranking/score.ts";
import type { Example } from "./softmax.ts";

/** A question with its candidates, which can be fitted to, or ranked and packed under any weights. */
export type Trial = Example & { pool: Pool; asked: CheckedQuestion; options: RankOptions };

/** Gathers each question's candidates and their features, just as a recall with this budget would. */
export async function trialsOf(
  conversation: CheckedConversation,
  embedder: Embedder | false,
  budget: number,
): Promise<Trial[]> {
  const user = "reader";
  const store = await openSqliteStore({ path: ":memory:" });
  await (await openMemory({ store, embedder })).add(conversation.memories, { user });
  const speakers = await store.speakers(user);
  const vectorModel = embedder ? await vectorModelFor(embedder) : undefined;

  const trials: Trial[] = [];
  for (const asked of conversation.questions.filter(({ evidence }) => evidence.length > 0)) {
    const [vector] = embedder ? await embedChecked(embedder, [wordingToEmbed(asked.text, speakers)], "query") : [];
    const options = { now: Date.parse(asked.now), speakers, vectorModel, budget, tokenizer: o200k };
    const question = await readQuestion({ text: asked.text, vector }, options);
    const pool = (await store.read({ user }, (corpus) => gather([question], corpus, depthFor(budget))))[0]!;
    trials.push({
      features: featuresOf(pool.candidates, question),
      mix: mixOf(pool.candidates, question),
      evidence: pool.candidates.flatMap(({ memory }, row) => (asked.evidence.includes(memory.id) ? row : [])),
      importance: 0,
      pool,
      asked,
      options,
    });
  }
  await store.close();
  return trials;
}

/** In o200k the prices are exact, so the text need not be rendered and counted. */
const pricesOnly = { price: defaultLayout({ today: 0 }).price, render: () => ({ text: "", tokens: 0 }) };

/** The share of the trial's evidence that fits its budget when the candidates have these log chances. */
export function recallOf({ pool, asked, options }: Trial, logChances: readonly number[]): number {
  const { question } = pool.matches;
  const assessed = pool.candidates.map(
    (candidate, row): Assessed => ({
      memory: candidate.memory,
      query: "",
      score: logChances[row]!,
      question,
      candidate,
    }),
  );
  const [hits = []] = offer([assessed.reverse()], options);
  return evidenceShown(asked, pack(hits, { budget: options.budget, layout: pricesOnly }).kept);
}
