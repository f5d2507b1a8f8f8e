// What each kind of search finds and misses: npx tsx labs/keyword-and-vector-search.ts
import { bm25Ranker } from "agent-memlab/retrieve";
import { questions, spoken, turnCalled, turns } from "./support/conversation.ts";
import { section, table } from "./support/print.ts";
import { evidenceKept, scoreTable } from "./support/scoring.ts";
import { byKeyword, byVector, type Search } from "./support/searches.ts";
import { cosine, embedder } from "./support/vectors.ts";

const question = "Does Priya have a dog?";
const texts = ["Priya walks the dog", "Tomas wants a dog", "Priya cycles to work", "Priya adopted a greyhound"];
const items = [...texts, "Priya does not have a dog"].map((text) => ({ id: text, text }));
const matches = bm25Ranker(items)(question);
const [asked] = await embedder.embed([question], "query");
const vectors = await embedder.embed(
  items.map((item) => item.text),
  "document",
);

section(
  "On paper",
  table(
    [question, "BM25", "Cosine"],
    items.map((item, i) => [
      item.text,
      (matches.find((hit) => hit.memory === item)?.score ?? 0).toFixed(2),
      cosine(asked!, vectors[i]!).toFixed(2),
    ]),
  ),
);

const keyword = await evidenceKept(byKeyword);
const vector = await evidenceKept(byVector);
const either = keyword.map((score, i) => Math.max(score, vector[i]!));
section(
  "A whole conversation",
  `${turns.length} turns, and ${questions.length} questions that one turn answers.`,
  scoreTable({ keyword, vector, "whichever did better": either }),
);

async function placeOf(search: Search, text: string, id: string): Promise<string | number> {
  return (await search(text)).findIndex((hit) => hit.memory.id === id) + 1 || "not found";
}

const examples = ["What was the dental bill?", "What did Priya do at Northwind?", "Who has Priya's spare key?"];
const rows = [];
for (const { text, evidence } of questions.filter(({ text }) => examples.includes(text))) {
  const id = evidence[0]!;
  rows.push([text, spoken(turnCalled(id)), await placeOf(byKeyword, text, id), await placeOf(byVector, text, id)]);
}
section("Misses", table(["Question", "Evidence", "Place by keyword", "Place by vector"], rows));
