// One search for two questions, against one search each: npx tsx labs/decomposition-and-merge.ts
import { pack } from "agent-memlab/assemble";
import { defaultLayout } from "agent-memlab/format";
import { decompose, type Hit, interleave } from "agent-memlab/retrieve";
import { questions, spoken, type Turn } from "./support/conversation.ts";
import { section, table } from "./support/print.ts";
import { bestFirst, byKeyword, type Search } from "./support/searches.ts";

const samples = [
  "Where does Priya work and what should she not eat?",
  "When did Tomas open the café, and who did his tiles?",
  "Who were Bonnie and Clyde?",
  "What happened between May and June?",
  "Why did Priya move, and when?",
  "Priya's employer and allergies?",
];
section(
  "Splitting",
  table(
    ["Question", "Searched for"],
    samples.map((question) => [
      question,
      decompose(question)
        .map((part) => `"${part}"`)
        .join(" + "),
    ]),
  ),
);

const listsFor = (question: string): Promise<Hit<Turn>[][]> => Promise.all(decompose(question).map(byKeyword));

const searches: [string, Search][] = [
  ["one search", byKeyword],
  ["split, then sorted by score", async (question) => bestFirst((await listsFor(question)).flat())],
  ["split, then interleaved", async (question) => interleave(await listsFor(question))],
];

const example = "When did Priya finish the half marathon and how much is the rent?";
const firstThree = async ([name, search]: [string, Search]): Promise<(string | number)[][]> =>
  (await search(example))
    .slice(0, 3)
    .map(({ query, score, memory }, i) => [
      i === 0 ? name : "",
      query,
      score.toFixed(1),
      `${spoken(memory).slice(0, 48)}…`,
    ]);
section(
  "Two merges",
  table(["Merge", "Sub-question", "BM25", "Hit"], (await Promise.all(searches.slice(1).map(firstThree))).flat()),
);

// Every ordered pair of the questions that keyword search can answer when they are asked alone.
const simple = questions.filter(({ category }) => category === "shared words");
const pairs = simple.flatMap((first) =>
  simple
    .filter((second) => second !== first)
    .map((second) => ({
      text: `${first.text.slice(0, -1)} and ${second.text[0]!.toLowerCase()}${second.text.slice(1)}`,
      evidence: [...first.evidence, ...second.evidence],
    })),
);

const budgets = [90, 120, 240];
const layout = defaultLayout();
const rows = [];
for (const [name, search] of searches) {
  const rankings = await Promise.all(pairs.map(({ text }) => search(text)));
  const complete = (budget: number): number =>
    pairs.filter(({ evidence }, i) => {
      const { kept } = pack(rankings[i]!, { budget, layout });
      return evidence.every((id) => kept.some((hit) => hit.memory.id === id));
    }).length;
  rows.push([name, ...budgets.map(complete)]);
}
section(
  "Every pair",
  table([`Both halves answered, of ${pairs.length}`, ...budgets.map((budget) => `${budget} tokens`)], rows),
);
