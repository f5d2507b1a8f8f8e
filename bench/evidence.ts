// Evidence recall of every built-in arm and of mem0ai, with one embedder, one layout and the same budgets.
//   npx tsx bench/evidence.ts [--requests FILE] [--limit N] [--out FOLDER] DATASET...
// Writes evidence.md, evidence.svg and evidence.json. They hold figures only, and none of a data set's text.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { labelOf, renderCurves, spoken } from "@agent-memlab/eval";
import { type Budget, type Dataset, evaluate, type Indexer, readDataset } from "agent-memlab/eval";
import { progressBar } from "../packages/cli/src/progress.ts";
import { savedReport } from "./evidence/saved-report.ts";
import { renderTables, type Section } from "./evidence/tables.ts";
import { MEM0_VERSION, openMem0 } from "./peers/mem0.ts";

type Plan = { curve: Budget[]; tabulated: Budget[]; byCategory: boolean };

// What an assistant can spare on each request does not grow with the history, so these budgets are in tokens.
const REQUESTS: Plan = { curve: [100, 200, 300, 500, 1000, 2000], tabulated: [300, 1000], byCategory: true };
const QUESTIONS: Plan = { curve: ["0.5%", "1%", "2%", "4%", "8%", "16%"], tabulated: ["2%", "8%"], byCategory: false };

const mem0: Indexer = {
  async index(memories, { embedder }) {
    const peer = openMem0(embedder!);
    for (const memory of memories) await peer.add({ id: memory.id, text: spoken(memory) });
    return (question) => peer.search(question, memories.length);
  },
};

async function measure(dataset: Dataset, { curve, tabulated, byCategory }: Plan): Promise<Section> {
  const report = await savedReport([dataset, curve], () =>
    evaluate(dataset, {
      budgets: curve,
      arms: { [`mem0ai ${MEM0_VERSION}`]: mem0 },
      onEmbedded: progressBar(`Embedding ${dataset.name}`),
      onAnswered: progressBar(`Asking ${dataset.name}`),
    }),
  );
  return { report, tabulated: tabulated.map(labelOf), byCategory };
}

const { values, positionals: paths } = parseArgs({
  options: {
    requests: { type: "string" },
    limit: { type: "string" },
    out: { type: "string", default: "bench/results" },
  },
  allowPositionals: true,
});
if (paths.length === 0 && values.requests === undefined) {
  console.error("Name one or more data sets, or give --requests FILE. docs/eval.md says where to get them.");
  process.exit(1);
}

// All are read first, so that a bad path does not end the run after the others have been measured.
const options = { limit: values.limit === undefined ? undefined : Number(values.limit) };
const runs: [Dataset, Plan][] = [];
if (values.requests !== undefined) {
  runs.push([{ ...(await readDataset(values.requests, options)), name: "Requests" }, REQUESTS]);
}
for (const path of paths) runs.push([await readDataset(path, options), QUESTIONS]);

const sections: Section[] = [];
for (const [dataset, plan] of runs) sections.push(await measure(dataset, plan));

const tables = renderTables(sections);
const reports = sections.map(({ report }) => report);
const figures = reports.map(({ dataset, embedder, budgets, overall, categories }) => ({
  dataset,
  embedder,
  budgets,
  arms: overall.arms,
  categories: categories.map(({ name, questions, arms }) => ({
    name,
    questions,
    recall: Object.fromEntries(arms.map(({ arm, recall }) => [arm, recall])),
  })),
}));

mkdirSync(values.out, { recursive: true });
writeFileSync(join(values.out, "evidence.md"), `${tables}\n`);
writeFileSync(join(values.out, "evidence.svg"), renderCurves(reports));
writeFileSync(join(values.out, "evidence.json"), `${JSON.stringify(figures)}\n`);
console.log(tables);
