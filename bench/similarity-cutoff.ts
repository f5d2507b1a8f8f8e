// What `minSimilarity` saves on unrelated questions, and what it costs on everyday requests.
//   npx tsx bench/similarity-cutoff.ts
import { readFileSync } from "node:fs";
import { mean, percent, textTable } from "@agent-memlab/eval";
import { type Context, openMemory } from "agent-memlab";
import { readDataset } from "agent-memlab/eval";

const CUT_OFFS = [undefined, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4];
const BUDGET = 200;
const UNRELATED = [
  "What is the capital of Mongolia?",
  "Explain photosynthesis",
  "Who painted Guernica?",
  "Prove that the square root of two is irrational",
  "Why did the Bronze Age collapse?",
  "How do black holes evaporate?",
  "Conjugate the Latin verb amare",
  "What is the offside rule?",
  "How is steel galvanised?",
  "Name the moons of Neptune",
  "What causes inflation?",
  "Compose a limerick about a walrus",
];

const memory = await openMemory({ path: ":memory:" });
const chat = readFileSync("examples/conversation.jsonl", "utf8").trim().split("\n");
await memory.add(
  chat.map((line) => JSON.parse(line)),
  { user: "chat" },
);
const { conversations } = await readDataset("bench/fixtures/everyday.json");
for (const { id, memories } of conversations) await memory.add(memories, { user: id! });
const requests = conversations.flatMap(({ id, questions }) =>
  questions.filter(({ category }) => category === "requests").map((question) => ({ user: id!, ...question })),
);

const rows = [["minSimilarity", "Evidence found for requests (%)", "Tokens spent on an unrelated question"]];
for (const minSimilarity of CUT_OFFS) {
  const ask = (text: string, user: string): Promise<Context> =>
    memory.recall(text, { user, budget: BUDGET, minSimilarity });
  const found = requests.map(async ({ user, text, evidence }) => {
    const { kept } = await ask(text, user);
    return kept.filter((hit) => evidence.includes(hit.memory.id)).length / evidence.length;
  });
  const spent = UNRELATED.map(async (text) => (await ask(text, "chat")).tokens);
  rows.push([
    String(minSimilarity ?? "none"),
    percent(mean(await Promise.all(found))),
    mean(await Promise.all(spent)).toFixed(0),
  ]);
}
console.log(textTable(rows));
await memory.close();
