// What a message wants is no part of the public interface, so this file reaches into the retrieve stage.
import { type Rank, rank } from "agent-memlab/retrieve";
import { vectorModelFor } from "../../packages/retrieve/src/classify/learn.ts";
import { TASKS } from "../../packages/retrieve/src/classify/tasks.ts";
import type { Intent } from "../../packages/retrieve/src/question/intent.ts";
import { readQuestion } from "../../packages/retrieve/src/question/question.ts";
import { NOW } from "./conversation.ts";
import { embedder } from "./vectors.ts";

export { meaningOf } from "../../packages/retrieve/src/ranking/glossary.ts";

const model = (await vectorModelFor(embedder))!;

/** memlab's own ranking, with its classifier biased so far that every message has one intent. */
export function rankingFor(intent: keyof Intent): Rank {
  const chosen = Object.keys(TASKS.intent).indexOf(intent);
  const planes = model.intent.map((plane, label) => (label === chosen ? { ...plane, bias: 100 } : plane));
  const vectorModel = { ...model, intent: planes };
  return (queries, corpus, options) => rank(queries, corpus, { ...options, vectorModel });
}

/** The chance of each intent, as ranking reads a message to an assistant. */
export async function intentOf(text: string): Promise<Intent> {
  const [stored] = await embedder.embed([text], "query");
  const length = Math.hypot(...Array.from(stored!));
  const vector = Float32Array.from(stored!, (value) => value / length);
  const setting = { now: Date.parse(NOW), speakers: ["assistant", "user"], vectorModel: model };
  return (await readQuestion({ text, vector }, setting)).intent;
}
