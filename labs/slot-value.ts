// A price for every element of a context: npx tsx labs/slot-value.ts
import { pack } from "agent-memlab/assemble";
import { defaultLayout, roughTokens } from "agent-memlab/format";
import { turnCalled } from "./support/conversation.ts";
import { cheapestPass, LONG_HEADER, layout, merged, paperLayout, passes, withoutPadding } from "./support/exam.ts";
import { sum } from "./support/numbers.ts";
import { percent, section, table } from "./support/print.ts";

const SHORT_HEADER = "Recalled from earlier chats; may be outdated:";

const facts = withoutPadding.map((hit) => hit.memory);
const everything = layout.render(merged.map((hit) => hit.memory)).tokens;
const bare = paperLayout({ header: "", dates: "none" }).render(facts).tokens;
const dated = paperLayout({ header: "" }).render(facts).tokens;
const bill = {
  "the header": roughTokens(LONG_HEADER),
  "the four facts, bare": bare,
  "their dates": dated - bare,
  "the padding, with its date": everything - layout.render(facts).tokens,
};
section(
  "The bill",
  table(
    ["Element", "Tokens", "Share"],
    [...Object.entries(bill), ["all", sum(Object.values(bill))] as const].map(([name, tokens]) => [
      name,
      tokens,
      percent(tokens / everything),
    ]),
  ),
);

const layouts = [
  [LONG_HEADER, "full"],
  [LONG_HEADER, "year"],
  [SHORT_HEADER, "full"],
  [SHORT_HEADER, "year"],
  ["", "none"],
] as const;
section(
  "Cheaper layouts",
  table(
    ["Header tokens", "Dates", "The four facts", "At 52", "Cheapest pass", "With an oracle"],
    layouts.map(([header, dates]) => {
      const layout = paperLayout({ header, dates });
      return [
        roughTokens(header),
        dates,
        layout.render(facts).tokens - roughTokens(header),
        passes(pack(merged, { budget: 52, layout })) ? "PASS" : "fail",
        cheapestPass(merged, { layout }),
        cheapestPass(withoutPadding, { layout }),
      ];
    }),
  ),
);

const real = defaultLayout();
const sameDay = turnCalled("s7-3");
const otherDay = turnCalled("s3-3");
const next = turnCalled("s7-7");
section(
  "A real context",
  table(
    ["Element", "Text", "Tokens"],
    real.itemise([otherDay, sameDay, next]).map(({ kind, text, tokens }) => [kind, text.trim(), tokens]),
  ),
  table(
    ["The last entry's price, when the context holds", "Tokens"],
    [
      ["nothing", real.price(next, [])],
      ["a memory from another day", real.price(next, [otherDay])],
      ["a memory from the same day", real.price(next, [sameDay])],
    ],
  ),
);

const BUDGET = 60;
const offer = (id: string, chance: number, tokens: number): { id: string; text: string; chance: number } => ({
  id,
  chance,
  text: "word".repeat(tokens),
});
const offers = [
  offer("essay", 0.4, 60),
  offer("note A", 0.25, 20),
  offer("note B", 0.2, 20),
  offer("note C", 0.15, 20),
];
type Offer = (typeof offers)[number];
const lines = paperLayout({ header: "", dates: "none" });
const priceOf = (memory: Offer): number => lines.price(memory, []);
const scores: Record<string, (memory: Offer) => number> = {
  chance: ({ chance }) => chance,
  "chance per token": (memory) => memory.chance / priceOf(memory),
};
section(
  "Value for money",
  table(
    ["Memory", "Chance that it is the evidence", "Tokens"],
    offers.map((memory) => [memory.id, percent(memory.chance), priceOf(memory)]),
  ),
  table(
    ["Ranked by", `Kept in ${BUDGET} tokens`, "Chance that the evidence is kept"],
    Object.entries(scores).map(([name, score]) => {
      const hits = offers
        .map((memory) => ({ memory, query: "", score: score(memory) }))
        .sort((a, b) => b.score - a.score);
      const kept = pack(hits, { budget: BUDGET, layout: lines }).kept.map((hit) => hit.memory);
      return [name, kept.map(({ id }) => id).join(", "), percent(sum(kept.map(({ chance }) => chance)))];
    }),
  ),
);
