// Three ways to make four memories fit: npx tsx labs/context-assembly.ts
import { pack } from "agent-memlab/assemble";
import { defaultLayout, roughTokens } from "agent-memlab/format";
import { range } from "./support/numbers.ts";
import { fenced, section, table } from "./support/print.ts";

const BUDGET = 23;

const question = "What can I cook for Priya?";
const memories = [
  { id: "meat", text: "Priya does not eat meat" },
  {
    id: "satay",
    text: "Priya loves tofu satay from the market, with plenty of extra sauce, if it is made without peanuts",
  },
  { id: "fish", text: "Priya eats fish" },
  { id: "herb", text: "Priya dislikes coriander" },
];
const hits = memories.map((memory, rank) => ({ memory, query: question, score: -rank }));
const layout = defaultLayout({ header: "", dates: "none", order: "score", tokenizer: roughTokens });

/** Writes everything out, and takes words off the end until it fits. */
function cut(budget: number): string {
  const words = layout.render(memories).text.split(/(?<=\s)/);
  while (roughTokens(words.join("").trimEnd()) > budget) words.pop();
  return words.join("").trimEnd();
}

/** Takes whole memories, and gives up at the first that does not fit. */
function stop(budget: number): string {
  const prefixes = range(0, memories.length).map((count) => layout.render(memories.slice(0, count)));
  return prefixes.findLast(({ tokens }) => tokens <= budget)!.text;
}

const skip = (budget: number): string => pack(hits, { budget, layout }).text;

const assemblers = Object.entries({ cut, stop, skip });
const total = layout.render(memories).tokens;

section(
  "The memories",
  table(
    ["Rank", "Memory", "Tokens"],
    memories.map((memory, i) => [i + 1, memory.text, layout.price(memory, [])]),
  ),
  `Together they cost ${total} tokens, and the budget is ${BUDGET}.`,
);

section("Three contexts", ...assemblers.flatMap(([name, assemble]) => [`${name}:`, fenced(assemble(BUDGET))]));

const wholeIn = (text: string): number => memories.filter((memory) => text.includes(memory.text)).length;
const hasHalf = (text: string): boolean => (text.match(/^- \S/gm) ?? []).length > wholeIn(text);
section(
  "Every budget",
  table(
    [
      "Assembler",
      `Whole memories at ${BUDGET}`,
      `Tokens at ${BUDGET}`,
      `Budgets up to ${total} that leave half a memory`,
    ],
    assemblers.map(([name, assemble]) => [
      name,
      wholeIn(assemble(BUDGET)),
      roughTokens(assemble(BUDGET)),
      range(1, total).filter((budget) => hasHalf(assemble(budget))).length,
    ]),
  ),
);

section(
  "What was dropped",
  table(
    ["Budget", "Dropped by pack"],
    [BUDGET, 24, 30, total].map((budget) => {
      const { dropped } = pack(hits, { budget, layout });
      return [budget, dropped.map(({ memory, reason }) => `${memory.id} (${reason})`).join(", ") || "nothing"];
    }),
  ),
);
