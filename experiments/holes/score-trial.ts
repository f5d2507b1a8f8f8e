import type { Embedder } from "@agent-memlab/core";
import { type Prompt, promptsFor } from "./arms.ts";
import { type Arm, MAX_ANSWER_TOKENS } from "./design.ts";
import { answerF1, scoredPart } from "./f1.ts";
import type { Model } from "./model.ts";
import { read } from "./reader.ts";
import type { Score, Scored } from "./scores.ts";
import type { Trial } from "./trials.ts";

const END_OF_ANSWER = /\n|<\|/;

const keyOf = ({ tokens, positions }: Prompt): string => `${tokens} at ${positions}`;

/** Reads one question under the wanted arms. Arms that come to the same prompt share a reading. */
export async function scoreTrial(
  trial: Trial,
  wanted: readonly Arm[],
  model: Model,
  embedder: Embedder,
): Promise<Scored> {
  const { answer: gold, kind } = trial.question;
  const arms = Object.entries(await promptsFor(trial, wanted, { ...model, embedder }));
  const distinct = new Map(arms.map(([, prompt]) => [keyOf(prompt), prompt]));
  const readings = await read(model, [...distinct.values()], {
    gold: model.encode(` ${scoredPart(gold, kind).trim()}`),
    maxTokens: MAX_ANSWER_TOKENS,
    isFinished: (written) => END_OF_ANSWER.test(model.decode(written)),
  });

  function scoreOf(prompt: Prompt): Score {
    const { written, logProbability } = readings[[...distinct.keys()].indexOf(keyOf(prompt))]!;
    const answer = model.decode(written).split(END_OF_ANSWER)[0]!;
    return { recall: prompt.recall, f1: answerF1(answer, gold, kind), logProbability, tokens: prompt.tokens.length };
  }
  const scores = Object.fromEntries(arms.map(([arm, prompt]) => [arm, scoreOf(prompt)]));
  return { id: trial.id, kind, arms: scores };
}
