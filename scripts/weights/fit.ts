// npx tsx scripts/weights/fit.ts DATASET... [--keyword-only] [--ablate] [--write]
// Fits the ranking's weights, and reports recall on conversations that were left out of the fit.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type CheckedConversation, cachedEmbedder, checkConversation, mean, readDataset } from "@agent-memlab/eval";
import { localEmbedder } from "agent-memlab/embed";
import { SIGNAL_NAMES } from "../../packages/retrieve/src/ranking/signals.ts";
import { WEIGHTS } from "../../packages/retrieve/src/ranking/weights.ts";
import { factsBesideChat, longMessages } from "./derived-sets.ts";
import { fit, lossOf } from "./softmax.ts";
import { recallOf, type Trial, trialsOf } from "./trials.ts";

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  options: { "keyword-only": flag, ablate: flag, write: flag },
  allowPositionals: true,
});
const mode = values["keyword-only"] ? "keywordOnly" : "hybrid";
const embedder = mode === "hybrid" && cachedEmbedder(localEmbedder());

async function read(path: string): Promise<[name: string, conversations: CheckedConversation[]]> {
  const { name, conversations } = await readDataset(path);
  return [name, conversations.map(checkConversation)];
}

const benchmarks = await Promise.all(positionals.map(read));
const [, everyday] = await read("bench/fixtures/everyday.json");
const chats = benchmarks.map(([, conversations]) => conversations);
// The benchmarks take turns to lend a chat to a set of facts.
const mixed = everyday.flatMap((facts, n) => {
  const chat = chats[n % chats.length]?.[n];
  return chat ? factsBesideChat(facts, chat) : [];
});
const long = chats.flat().map(longMessages);
const derived: typeof benchmarks = [
  ["Everyday", everyday],
  ["Beside a chat", mixed],
  ["Long messages", long.filter(({ questions }) => questions.length > 0)],
];

/** Fold n holds out the nth conversation of every set, so that no derived set shows the fit a held-out chat. */
const sets: { name: string; folds: Trial[][] }[] = [];
for (const [name, conversations] of [...benchmarks, ...derived]) {
  const folds: Trial[][] = [];
  for (const conversation of conversations) folds.push(await trialsOf(conversation, embedder, WEIGHTS[mode]));
  // A set counts by the root of its size, so that the largest does not decide alone. A derived one counts half.
  const share = (sets.length < benchmarks.length ? 1 : 0.5) / Math.sqrt(folds.flat().length);
  for (const trial of folds.flat()) trial.importance = share;
  sets.push({ name, folds });
}
if (embedder) await embedder.close?.();

const FOLDS = 5;
const teaches = (trial: Trial): boolean => trial.evidence.length > 0;
const trainingSet = (heldOut?: number): Trial[] =>
  sets.flatMap(({ folds }) => folds.filter((_, n) => n % FOLDS !== heldOut).flat()).filter(teaches);
const totalImportance = trainingSet().reduce((sum, trial) => sum + trial.importance, 0);
for (const trial of sets.flatMap(({ folds }) => folds.flat())) trial.importance /= totalImportance;

const columns = SIGNAL_NAMES.map((_, column) => column);
const weights = fit(
  trainingSet(),
  columns.map(() => 0),
  columns,
);

/** The held-out loss, and each set's held-out recall at the smaller budget. */
function heldOutRow(label: string, free: number[]): string {
  const fitted = Array.from({ length: FOLDS }, (_, n) => fit(trainingSet(n), weights, free));
  const each = (folds: Trial[][], measure: (trial: Trial, weights: number[]) => number): number[] =>
    folds.flatMap((trials, n) => trials.map((trial) => measure(trial, fitted[n % FOLDS]!)));
  const losses = sets.flatMap(({ folds }) =>
    each(folds, (trial, w) => (teaches(trial) ? trial.importance * lossOf(trial, w) : 0)),
  );
  const recalls = sets.map(({ folds }) =>
    (100 * mean(each(folds, (trial, w) => recallOf(trial, w, trial.budgets[0]!)))).toFixed(1),
  );
  return `| ${[label, losses.reduce((a, b) => a + b).toFixed(3), ...recalls].join(" | ")} |`;
}

console.log(`| Signals | Loss | ${sets.map(({ name }) => name).join(" | ")} |\n|---|---|${"---|".repeat(sets.length)}`);
console.log(heldOutRow("All", columns));
for (const column of values.ablate ? columns.filter((column) => weights[column] !== 0) : []) {
  console.log(heldOutRow(`Without \`${SIGNAL_NAMES[column]}\``, columns.toSpliced(column, 1)));
}

const rounded = SIGNAL_NAMES.map((name, column) => [name, Number(weights[column]!.toFixed(2))] as const);
const table = { ...WEIGHTS, [mode]: Object.fromEntries(rounded.filter(([, weight]) => weight !== 0)) };
console.error(table[mode]);
if (values.write) {
  writeFileSync(
    "packages/retrieve/src/ranking/weights.ts",
    `// Written by scripts/weights/fit.ts. docs/retrieval.md has the method.
import type { Weights } from "./signals.ts";

export const WEIGHTS: { hybrid: Weights; keywordOnly: Weights } = ${JSON.stringify(table, null, 2)
      .replace(/"(\w+)":/g, "$1:")
      .replace(/([\d}])\n/g, "$1,\n")};
`,
  );
}
