// What each kind of search finds and misses: npx tsx labs/keyword-and-vector-search.ts
import { bm25Ranker } from "agent-memlab/retrieve";
import { questions, spoken, turnCalled, turns } from "./support/conversation.ts";
import { mean } from "./support/numbers.ts";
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

// The same eight reports each time. Only the labels change, so only they can explain a difference.
const reports = [
  "has been put off until the spring, because nobody has the time",
  "was finished on Friday, and the invoice has gone out",
  "is waiting for a part that has to come from abroad",
  "went over its budget, and the client is not pleased",
  "needs a second visit, since the first found nobody at home",
  "was cancelled, and we have returned the deposit",
  "is going well, and should be done by the end of the month",
  "has been handed to another team, who start next week",
];
const labels = {
  "ordinary words": ["kitchen", "garden", "roof", "chimney", "garage", "fence", "carpet", "window"],
  "rare names, unlike": ["Okafor", "Lindqvist", "Szabo", "Tanaka", "Brannigan", "Moreau", "Haddad", "Villanueva"],
  "rare names, alike": ["Okafor", "Okoro", "Okonkwo", "Okeke", "Okoye", "Okada", "Okamoto", "Okello"],
  "codes, alike": ["BED-4417", "BED-4471", "BED-4147", "BED-4418", "BED-4317", "BED-7441", "BED-4477", "BED-1447"],
};

async function tellApart([kind, names]: [string, string[]]): Promise<string[]> {
  const jobs = names.map((name, i) => ({ id: name, text: `The ${name} job ${reports[i]}.` }));
  const asks = names.map((name) => `Any news on the ${name} job?`);
  const jobVectors = await embedder.embed(
    jobs.map((job) => job.text),
    "document",
  );
  const leads = (await embedder.embed(asks, "query")).map((ask, i) => {
    const cosines = jobVectors.map((job) => cosine(ask, job));
    return cosines[i]! - Math.max(...cosines.toSpliced(i, 1));
  });
  const search = bm25Ranker(jobs);
  const byWords = asks.filter((ask, i) => search(ask)[0]?.memory === jobs[i]);
  const right = [byWords, leads.filter((lead) => lead > 0)].map(({ length }) => `${length} of ${jobs.length}`);
  return [kind, `${names.slice(0, 3).join(", ")}…`, ...right, mean(leads).toFixed(2)];
}

section(
  "Lookalikes",
  table(
    ["Labels", "Such as", "First by keyword", "First by vector", "Mean lead in cosine"],
    await Promise.all(Object.entries(labels).map(tellApart)),
  ),
);
