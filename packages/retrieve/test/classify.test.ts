import { digest, embedChecked } from "@agent-memlab/core";
import { localEmbedder } from "@agent-memlab/embed";
import { afterAll, expect, test, vi } from "vitest";
import { LOCAL_MODEL } from "../src/classify/local-model.ts";
import { packedLogits, packWordModel } from "../src/classify/packed-words.ts";
import { TASKS } from "../src/classify/tasks.ts";
import { fitWordModel, logitsOfWords } from "../src/classify/word-model.ts";
import { WORD_MODELS } from "../src/classify/word-models.ts";
import { vectorModelFor } from "../src/index.ts";
import { readQuestion } from "../src/question/question.ts";

const embedder = localEmbedder();
afterAll(() => embedder.close());

test("the shipped classifiers are those of the examples: if not, run scripts/weights/classifiers.ts", () => {
  expect([LOCAL_MODEL.id, LOCAL_MODEL.examples]).toEqual([embedder.id, digest(JSON.stringify(TASKS))]);
});

test.each(Object.keys(TASKS))("so is the word model for %s: if not, run scripts/weights/word-models.ts", (name) => {
  const fitted = fitWordModel(TASKS[name]);
  expect(digest(JSON.stringify(WORD_MODELS[name]))).toBe(digest(JSON.stringify(packWordModel(fitted))));
  const text = "I stopped eating meat, so suggest a dinner";
  const expected = logitsOfWords(fitted, text).map((logit) => expect.closeTo(logit, 1.7));
  expect(packedLogits(WORD_MODELS[name])(text)).toEqual(expected);
});

test.each([
  ["When did I renew the lease on the flat?", "past"],
  ["What did Priya say about the audit?", "past"],
  ["Find me somewhere for brunch on Sunday", "request"],
  ["what should i get my dad for his birthday", "request"],
  ["How deep is the Mariana Trench?", "general"],
  ["Remind me what we were working on in the previous chat", "chats"],
  ["What's the newest blood pressure reading I logged?", "latest"],
  ["Sum up all that you know about me", "profile"],
])("%j, which is no example, is read as %s", async (text, expected) => {
  expect(JSON.stringify(TASKS)).not.toContain(text);
  const [vector] = await embedChecked(embedder, [text], "query");
  const setting = { now: 0, speakers: ["Priya", "user"], vectorModel: await vectorModelFor(embedder) };
  const { intent } = await readQuestion({ text, vector }, setting);
  expect(Object.keys(intent).sort((a, b) => intent[b] - intent[a])[0]).toBe(expected);
});

test("an embedder that fails on the examples leaves the words to decide, and is not asked again at once", async () => {
  const failing = { id: "failing", embed: vi.fn(() => Promise.reject(new Error("quota"))) };
  const sample = new Float32Array(64);
  expect([await vectorModelFor(failing, sample), await vectorModelFor(failing, sample)]).toEqual([
    undefined,
    undefined,
  ]);
  expect(failing.embed).toHaveBeenCalledTimes(1);
});
