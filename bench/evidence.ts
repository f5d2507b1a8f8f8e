// Evidence recall of every built-in arm and of mem0ai, with one embedder, one layout and the same budgets.
//   npx tsx bench/evidence.ts [--out FOLDER] DATASET...
// Writes evidence.md, evidence.svg and evidence.json. They hold figures only, and none of a data set's text.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DIFFERENCE_HEADINGS, differenceRow, percent, renderCurves, spoken, textTable } from "@agent-memlab/eval";
import { type Budget, evaluate, type Indexer, pairedBootstrap, type Report, readDataset } from "agent-memlab/eval";
import { progressBar } from "../packages/cli/src/progress.ts";
import { MEM0_VERSION, openMem0 } from "./peers/mem0.ts";

const CURVE: Budget[] = ["0.5%", "1%", "2%", "4%", "8%", "16%"];
const TABULATED: string[] = ["2%", "8%"];
const MEM0 = `mem0ai ${MEM0_VERSION}`;

const mem0: Indexer = {
  async index(memories, { embedder }) {
    const peer = openMem0(embedder!);
    for (const memory of memories) await peer.add({ id: memory.id, text: spoken(memory) });
    return (question) => peer.search(question, memories.length);
  },
};

type Scores = Report["overall"]["arms"][number];

const tabulated = ({ budgets }: Report, { recall }: Scores): string =>
  recall.flatMap((share, index) => (TABULATED.includes(budgets[index]!.label) ? percent(share) : [])).join(" / ");

function overallTable(reports: Report[]): string {
  const headings = reports.flatMap(({ dataset }) => [`${dataset.name}, ${TABULATED.join(" / ")}`, "recall@10"]);
  const rows = reports[0]!.overall.arms.map(({ arm }, index) => [
    arm,
    ...reports.flatMap((report) => {
      const scores = report.overall.arms[index]!;
      return [tabulated(report, scores), percent(scores.recallAt10)];
    }),
  ]);
  return textTable([["arm", ...headings], ...rows]);
}

function categoryTable(report: Report): string {
  const rows = report.categories.map(({ name, questions, arms }) => [
    name,
    String(questions),
    ...arms.map((scores) => tabulated(report, scores)),
  ]);
  return textTable([["category", "questions", ...report.overall.arms.map(({ arm }) => arm)], ...rows]);
}

/** The report pairs an added arm with memlab. Here memlab comes first in every row, so all of them read alike. */
function differenceTable({ budgets, overall, questions, seed }: Report): string {
  const rivals = overall.arms.map(({ arm }) => arm).filter((arm) => arm !== "memlab" && arm !== "oracle");
  const rows = rivals.flatMap((against) =>
    TABULATED.map((measure) => {
      const budget = budgets.findIndex(({ label }) => label === measure);
      const scores = (arm: string): number[] => questions.map(({ recall }) => recall[arm]![budget]!);
      const comparison = pairedBootstrap(scores("memlab"), scores(against), { seed });
      return differenceRow({ arm: "memlab", against, measure, ...comparison });
    }),
  );
  return textTable([DIFFERENCE_HEADINGS, ...rows]);
}

const { values, positionals: paths } = parseArgs({
  options: { out: { type: "string", default: "bench/results" } },
  allowPositionals: true,
});
if (paths.length === 0) {
  console.error("Name one or more data sets. docs/eval.md says where to get them.");
  process.exit(1);
}

const reports: Report[] = [];
for (const dataset of await Promise.all(paths.map((path) => readDataset(path)))) {
  const onEmbedded = progressBar(`Embedding ${dataset.name}`);
  const onAnswered = progressBar(`Asking ${dataset.name}`);
  reports.push(await evaluate(dataset, { budgets: CURVE, arms: { [MEM0]: mem0 }, onEmbedded, onAnswered }));
}

const tables = [
  "# Evidence recall (%)",
  overallTable(reports),
  ...reports.flatMap((report) => [
    `## ${report.dataset.name}: ${report.dataset.questions} questions, at ${TABULATED.join(" / ")}`,
    categoryTable(report),
    differenceTable(report),
  ]),
].join("\n\n");
const figures = reports.map(({ dataset, embedder, budgets, overall }) => ({
  dataset,
  embedder,
  budgets,
  arms: overall.arms,
}));

mkdirSync(values.out, { recursive: true });
writeFileSync(join(values.out, "evidence.md"), `${tables}\n`);
writeFileSync(join(values.out, "evidence.svg"), renderCurves(reports));
writeFileSync(join(values.out, "evidence.json"), `${JSON.stringify(figures)}\n`);
console.log(tables);
