// Five strategies on one history at a budget of 80: npx tsx labs/strategies-compared.ts [budget]
import type { Embedder } from "agent-memlab";
import {
  firstFit,
  importance,
  openaiChat,
  type Pin,
  packHistory,
  recency,
  type Strategy,
  semanticDedup,
  summaryEvict,
} from "agent-memlab/history";
import { table } from "./support/print.ts";

type Message = { role: string; content: string; starred?: boolean };

const trainQuestion =
  "I need to reach Tartu by noon on Friday with a bicycle and two heavy bags. Which train should I take from Tallinn, and must I book a place for the bike too?";
const trainAnswer =
  "Take the 08:14 express, which arrives at 10:31. Bicycles need a ticket of their own, so get one when you pay for a seat.";
const history: Message[] = [
  { role: "system", content: "You plan trips briefly." },
  { role: "user", content: "Are you there now?" },
  { role: "assistant", content: "I am. Where would you like to go?" },
  { role: "user", content: trainQuestion, starred: true },
  { role: "assistant", content: trainAnswer },
  { role: "user", content: trainQuestion },
  { role: "assistant", content: trainAnswer },
  {
    role: "user",
    content:
      "My sister joins me for dinner that evening. She eats no meat and cannot manage stairs, so where could we get a quiet table near the river, at around 8 p.m.?",
  },
  {
    role: "assistant",
    content:
      "Try the old boathouse by the footbridge. It is all on one level, half of its menu is vegetarian, and it is rarely noisy.",
  },
  { role: "user", content: "Remind me: which train am I taking Friday?" },
];

/** Easy to check on paper. The packer adds 4 to each message for its framing, and counts its role as text. */
const tokenizer = (text: string): number => Math.ceil(text.length / 4);

/** Counts of words stand in for a model: enough to find a repeat, and the same on every machine. */
const wordsOf = (text: string): string[] => text.toLowerCase().match(/\w+/g) ?? [];
const vocabulary = [...new Set(history.flatMap(({ content }) => wordsOf(content)))];
const wordCounts: Embedder = {
  id: "word-counts",
  embed: async (texts) =>
    texts.map(wordsOf).map((words) => vocabulary.map((it) => words.filter((word) => word === it).length)),
};

/** The first sentence of each answer stands in for a model's summary. */
const firstSentences = (evicted: Message[]): string =>
  [
    ...new Set(evicted.filter(({ role }) => role === "assistant").map(({ content }) => content.split(/(?<=\.) /)[0])),
  ].join(" ");

const score = ({ role, starred }: Message): number =>
  starred ? 1000 : role === "system" ? 100 : role === "user" ? 10 : 1;

/** `convopack` is what version 0.3.2 of that Python library keeps at 80, for messages of these roles and sizes. */
const contenders: { name: string; strategy: Strategy<Message>; pin: Pin[]; convopack: string }[] = [
  { name: "recency", strategy: recency(), pin: ["system", "last_user"], convopack: "0, 1, 8, 9 (75)" },
  { name: "firstFit", strategy: firstFit(), pin: ["system"], convopack: "0, 1, 2, 4 (75)" },
  {
    name: "summaryEvict",
    strategy: summaryEvict(firstSentences),
    pin: ["system", "last_user"],
    convopack: "summary, 0, 8, 9 (91)",
  },
  { name: "importance", strategy: importance(score), pin: ["system"], convopack: "0, 3, 9 (72)" },
  {
    name: "semanticDedup",
    strategy: semanticDedup(wordCounts),
    pin: ["system", "last_user"],
    convopack: "0, 1, 8, 9 (75)",
  },
];

const tokensOf = async (messages: Message[]): Promise<number> =>
  (await packHistory(messages, { budget: 1000, format: openaiChat, tokenizer })).tokens;

async function outcome(
  { strategy, pin }: (typeof contenders)[number],
  budget: number,
): Promise<{ cells: (string | number)[]; summary?: string }> {
  const { messages, tokens } = await packHistory(history, { budget, format: openaiChat, tokenizer, strategy, pin });
  const keeps = messages.map((message) => (history.includes(message) ? history.indexOf(message) : "summary"));
  const has = (text: string): string => (messages.some(({ content }) => content.includes(text)) ? "yes" : "no");
  const summary = messages.find((message) => !history.includes(message))?.content;
  return { cells: [keeps.join(", "), tokens, has("Remind me"), has("08:14")], summary };
}

const COLUMNS = ["Keeps", "Tokens", "Has the question", "Has the train"];
const budget = Number(process.argv[2] ?? 80);
const request = await tokensOf([]);

const prices = await Promise.all(history.map(async (message) => (await tokensOf([message])) - request));
const messageRows = history.map(({ role, content, starred }, i) => [
  i,
  role + (starred ? " ★" : ""),
  content.length,
  prices[i]!,
  content.length > 45 ? `${content.slice(0, 44).trimEnd()}…` : content,
]);
console.log(table(["Index", "Role", "Characters", "Tokens", "Text"], messageRows));
console.log(`\nThe request itself costs ${request}, so the whole history costs ${await tokensOf(history)}.`);

const results = await Promise.all(contenders.map((contender) => outcome(contender, budget)));
const rows = contenders.map(({ name, pin, convopack }, i) => [name, pin.join(", "), ...results[i]!.cells, convopack]);
console.log(`\nAt a budget of ${budget}:\n\n${table(["Strategy", "Pins", ...COLUMNS, "convopack at 80"], rows)}`);
console.log(`\nThe summary: ${JSON.stringify(results.find(({ summary }) => summary)?.summary ?? "none")}`);

const ROOMY = 200;
const roomy = await Promise.all(contenders.map(async (it) => [it.name, ...(await outcome(it, ROOMY)).cells]));
console.log(`\nAt a budget of ${ROOMY}:\n\n${table(["Strategy", ...COLUMNS], roomy)}`);
