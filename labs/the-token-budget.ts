// An estimate against a real count, and bare memories against the final text: npx tsx labs/the-token-budget.ts
import { pack } from "agent-memlab/assemble";
import { defaultLayout, o200k, roughTokens } from "agent-memlab/format";
import { turns } from "./support/conversation.ts";
import { range } from "./support/numbers.ts";
import { section, table } from "./support/print.ts";

const samples = {
  English: "My brother has taken up the trumpet, and the neighbours have noticed.",
  German: "Mein Bruder spielt jetzt Trompete, und die Nachbarn haben es bemerkt.",
  Chinese: "我哥哥开始学吹小号了，邻居们都注意到了。",
  JSON: '{"id":4417,"tags":["db","p1"],"ok":false,"ms":[12,7,93]}',
  identifier: "3f9c1b7e-52ad-4c08-9e61-b0d47a85f2c3",
};

section(
  "Estimates",
  table(
    ["Kind", "Text", "Estimate", "Real", "Real ÷ estimate"],
    Object.entries(samples).map(([kind, text]) => [
      kind,
      `\`${text}\``,
      roughTokens(text),
      o200k(text),
      (o200k(text) / roughTokens(text)).toFixed(1),
    ]),
  ),
);

type Memory = { id: string; text: string; speaker: string; at: string };

const layout = defaultLayout();
const withoutFrills = {
  price: (next: Memory): number => o200k(next.text),
  render: (kept: readonly Memory[]) => ({ text: "", tokens: kept.reduce((sum, { text }) => sum + o200k(text), 0) }),
};
const counters = Object.entries({
  "real count of the bare memories": withoutFrills,
  "estimate of the final text": defaultLayout({ tokenizer: roughTokens }),
  "real count of the final text": layout,
});

/** What the model is really sent, when the packer counts with `counter`. */
function sent(memories: Memory[], counter: (typeof counters)[number][1], budget: number): number {
  const hits = memories.map((memory, rank) => ({ memory, query: "", score: -rank }));
  return layout.render(pack(hits, { budget, layout: counter }).kept.map((hit) => hit.memory)).tokens;
}

const english = turns.filter((_, index) => index % 5 === 0);
const chinese = english.map((turn) => ({ ...turn, text: samples.Chinese }));
const budgets = range(1, 200);
const overruns = (memories: Memory[], counter: (typeof counters)[number][1]): number =>
  budgets.filter((budget) => sent(memories, counter, budget) > budget).length;

section(
  "Overruns",
  table(
    ["The packer goes by the", "Text", "Sent at a budget of 100", `Budgets broken, of ${budgets.length}`],
    counters.flatMap(([name, counter]) =>
      Object.entries({ English: english, Chinese: chinese }).map(([language, memories]) => [
        name,
        language,
        sent(memories, counter, 100),
        overruns(memories, counter),
      ]),
    ),
  ),
);

const joins = [
  ["tea", "also"],
  ["See you.", "\n"],
  ["- Priya: See you.\n", "- Tomas: Bye!\n"],
] as const;
const shown = (text: string): string => `\`${JSON.stringify(text)}\``;
section(
  "Joins",
  table(
    ["First", "Second", "Counted apart", "Counted together"],
    joins.map(([first, second]) => [shown(first), shown(second), o200k(first) + o200k(second), o200k(first + second)]),
  ),
);
