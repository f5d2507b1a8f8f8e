// packHistory beside LangChain's trimMessages, with one tokenizer: npx tsx bench/history.ts [rounds]
// The contenders take turns on fresh copies of one chat, and each figure is the median of the rounds.
import { readFileSync } from "node:fs";
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage, trimMessages } from "@langchain/core/messages";
import { importance, openaiChat, packHistory, type Strategy } from "agent-memlab/history";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { markdownTable } from "markdown-table";

type Message = { role: string; content: string };
/** Does the set-up that is not timed, and returns the work that is. */
type Contender = (messages: Message[], tokenizer: (text: string) => number) => Promise<() => Promise<unknown[]>>;

const rounds = Number(process.argv[2] ?? 9);
const budget = 16_000;

const lines: string[] = readFileSync(new URL("../examples/conversation.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).text);

/** Every text differs, so that no cache of counts is helped by repeats. */
const chatOf = (length: number): Message[] =>
  Array.from({ length }, (_, i) => ({
    role: i === 0 ? "system" : i % 2 ? "user" : "assistant",
    content: [i, lines[i % lines.length], lines[(i * 7) % lines.length]].join(" "),
  }));

const firstCall =
  (strategy?: Strategy): Contender =>
  async (messages, tokenizer) =>
  async () =>
    (await packHistory(messages, { budget, format: openaiChat, tokenizer, strategy })).messages;

const nextCall: Contender = async (messages, tokenizer) => {
  const { state } = await packHistory(messages.slice(0, -2), { budget, format: openaiChat, tokenizer });
  return async () => (await packHistory(messages, { budget, format: openaiChat, tokenizer, state })).messages;
};

/** `trimMessages` counts the whole list again for each message that it drops, so it is given a cache of counts. */
const langChain: Contender = async (messages, tokenizer) => {
  const converted = messages.map(
    ({ role, content }) =>
      new (role === "system" ? SystemMessage : role === "user" ? HumanMessage : AIMessage)(content),
  );
  const counts = new Map<unknown, number>();
  const countOf = ({ content }: BaseMessage): number =>
    counts.get(content) ?? counts.set(content, 5 + tokenizer(content as string)).get(content)!;
  const tokenCounter = (list: BaseMessage[]): number => list.reduce((sum, message) => sum + countOf(message), 3);
  return () =>
    trimMessages(converted, {
      maxTokens: budget,
      tokenCounter,
      strategy: "last",
      includeSystem: true,
      startOn: "human",
    });
};

const contenders: [name: string, Contender, messages: number][] = [
  ["trimMessages, counts cached", langChain, 1000],
  ["packHistory", firstCall(), 1000],
  ["packHistory", firstCall(), 10_000],
  ["packHistory, two messages later", nextCall, 1000],
  ["packHistory with importance", firstCall(importance((_message, index) => index % 7)), 1000],
  ["packHistory with importance", firstCall(importance((_message, index) => index % 7)), 10_000],
];

type Sample = { ms: number; tokenised: number; kept: number };

async function sample(contender: Contender, length: number): Promise<Sample> {
  let tokenised = 0;
  // A new function each time, because packHistory caches counts for as long as a tokenizer lives.
  const work = await contender(chatOf(length), (text) => {
    tokenised++;
    return countTokens(text);
  });
  tokenised = 0;
  const start = performance.now();
  const kept = (await work()).length;
  return { ms: performance.now() - start, tokenised, kept };
}

const WARM_UP = 2;
const samples = contenders.map((): Sample[] => []);
for (let round = 0; round < WARM_UP + rounds; round++) {
  for (const [i, [, contender, length]] of contenders.entries()) samples[i]!.push(await sample(contender, length));
}
const medians = samples.map((list) => list.slice(WARM_UP).sort((a, b) => a.ms - b.ms)[rounds >> 1]!);
const rows = medians.map(({ ms, tokenised, kept }, i) =>
  [contenders[i]![0], contenders[i]![2], ms.toFixed(1), tokenised, kept].map(String),
);
const ratio = (a: number, b: number): string => (medians[a]!.ms / medians[b]!.ms).toFixed(1);

console.log(markdownTable([["Contender", "Messages", "ms", "Texts tokenised", "Messages kept"], ...rows]));
console.log(`\nAt 1,000 messages, packHistory is ${ratio(0, 1)} times as fast as trimMessages.`);
console.log(`Ten times the messages take ${ratio(2, 1)} times as long, and ${ratio(5, 4)} times with importance.`);
