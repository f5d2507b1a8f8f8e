import { expect, test } from "vitest";
import { decompose, isSmallTalk } from "../src/index.ts";
import { decomposeContract } from "./decompose-contract.ts";

for (const [title, check] of Object.entries(decomposeContract)) test(title, () => check(decompose));

test.each([
  ["where does priya work and what should she not eat", "where does priya work", "what should priya not eat"],
  ["When did Ann move, and where does her son study?", "When did Ann move", "where does Ann's son study?"],
  ["Where is my sister living and what did I send her?", "Where is my sister living", "what did I send my sister?"],
  ["What is Ann's job and when did Tom sell his boat?", "What is Ann's job", "when did Tom sell his boat?"],
  ["Did Ann and Tom marry? Where do they live?", "Did Ann and Tom marry?", "Where do Ann and Tom live?"],
  ["Who fixed the roof and has Tom paid the bill?", "Who fixed the roof", "has Tom paid the bill?"],
  ["What do I drive and in which city was I born?", "What do I drive", "in which city was I born?"],
  ["List my allergies; remind me of my shoe size", "List my allergies", "remind me of my shoe size"],
  [
    "What car do I have, who is my dentist, and when is rent due?",
    "What car do I have",
    "who is my dentist",
    "when is rent due?",
  ],
  ["我在哪里工作？我不能吃什么？", "我在哪里工作？", "我不能吃什么？"],
  ["Wo wohnt Jana? Was isst Jana gern?", "Wo wohnt Jana?", "Was isst Jana gern?"],
])("%s is split", (question, ...parts) => expect(decompose(question)).toEqual(parts));

test.each([
  "Who has a dog and is vegetarian?",
  "Where does Priya work and does she like it?",
  "What did Tom say about the hotel, which was near the station?",
  'Who wrote "Love and What Came After"?',
  "I am going to Lisbon on Friday. What should I pack?",
  "What did Dr. Okafor say?",
  "Which parts of the U.K. has Tom seen?",
  "Which film did Ann enjoy and recommend to Tom?",
  "How long was it between when I moved and when I married?",
  "I keep a shopping list on the fridge. What is on it now?",
  "",
  "?!",
])("%j stays one question", (question) => expect(decompose(question)).toEqual([question]));

test("a flood of questions becomes a few, with none lost", () => {
  const question = Array.from({ length: 3000 }, (_, n) => `What is item ${n}?`).join(" ");
  const parts = decompose(question);
  expect(parts).toHaveLength(8);
  expect(parts.join(" ")).toBe(question);
});

test("small talk is told from short questions", () => {
  const chatter = ["ok, thanks", "Thank you so much!", "OK 👍", "???", "", "Got it, cheers", "谢谢"];
  const questions = ["Who am I?", "thanks, and the dentist?", "good books", "Otto", "42", "no sugar"];
  expect([...chatter, ...questions].filter(isSmallTalk)).toEqual(chatter);
});
