// npx tsx scripts/weights/fit.ts DATASET... [--keyword-only] [--ablate] [--write]
// Fits the ranking's weights, and reports recall on conversations that were left out of the fit.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { cachedEmbedder, mean } from "@agent-memlab/eval";
import { localEmbedder } from "agent-memlab/embed";
import { WIDTH } from "../../packages/retrieve/src/ranking/features.ts";
import { SIGNAL_NAMES } from "../../packages/retrieve/src/ranking/signals.ts";
import { WEIGHTS } from "../../packages/retrieve/src/ranking/weights.ts";
import { FOLDS, trialSets } from "./sets.ts";
import { fit, logChances, lossOf, type Parameters } from "./softmax.ts";
import { recallOf, type Trial } from "./trials.ts";

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  options: { "keyword-only": flag, ablate: flag, write: flag },
  allowPositionals: true,
});
const mode = values["keyword-only"] ? "keywordOnly" : "hybrid";
const embedder = mode === "hybrid" && cachedEmbedder(localEmbedder());
const sets = await trialSets(positionals, embedder);
if (embedder) await embedder.close?.();

const trainingSet = (heldOut?: number): Trial[] =>
  sets.flatMap(({ folds }) => folds.filter((_, n) => n !== heldOut).flat()).filter(({ importance }) => importance > 0);

/** Reading a candidate's statements takes time, and plain questions gain nothing by it. */
const REQUESTS_ONLY = new Set((process.env.RO ?? "statement,lastingFact,instruction,statementMeaning,statementTopic").split(","));
const OFF = new Set((process.env.OFF ?? "").split(","));
const all = Array.from({ length: 2 * WIDTH }, (_, n) => n).filter((n) => n >= WIDTH || !REQUESTS_ONLY.has(SIGNAL_NAMES[n]!)).filter((n) => !OFF.has(SIGNAL_NAMES[n % WIDTH]!));
const fitted = fit(trainingSet(), Array(2 * WIDTH).fill(0), all);

/** The held-out loss, and each set's held-out recall. */
function heldOutRow(label: string, free: number[]): string {
  const byFold = Array.from({ length: FOLDS }, (_, n) => fit(trainingSet(n), fitted, free));
  const each = (folds: Trial[][], measure: (trial: Trial, parameters: Parameters) => number): number[] =>
    folds.flatMap((trials, n) => trials.map((trial) => measure(trial, byFold[n]!)));
  const losses = sets.flatMap(({ folds }) => each(folds, (trial, it) => trial.importance && trial.importance * lossOf(trial, it)));
  const recalls = sets.map(({ folds }) => each(folds, (trial, it) => recallOf(trial, logChances(trial, it))));
  if (process.env.CATS) sets.slice(0, 3).forEach(({ folds }, s) => { const by = {}; folds.flat().forEach((t, i) => (by[t.asked.category] ??= []).push([recalls[s][i], t.evidence.length / t.asked.evidence.length])); console.log(Object.entries(by).map(([k, v]) => `${k} ${(100 * mean(v.map(x=>x[0]))).toFixed(1)}/${(100 * mean(v.map(x=>x[1]))).toFixed(0)}`).join("  ")); });
  const cells = [label, losses.reduce((a, b) => a + b).toFixed(3), ...recalls.map((it) => (100 * mean(it)).toFixed(1))];
  return `| ${cells.join(" | ")} |`;
}

console.log(`| Left out | Loss | ${sets.map(({ name }) => name).join(" | ")} |\n|---|---|${"---|".repeat(sets.length)}`);
console.log(heldOutRow("Nothing", all));
for (const [column, name] of values.ablate ? SIGNAL_NAMES.entries() : []) {
  const free = all.filter((n) => n % WIDTH !== column);
  if (fitted[column] || fitted[WIDTH + column]) console.log(heldOutRow(`\`${name}\``, free));
}

const rounded = (weight: number): number => Number(weight.toFixed(2));
const pairs = SIGNAL_NAMES.map((name, n) => [name, [fitted[n]!, fitted[n]! + fitted[WIDTH + n]!].map(rounded)] as const);
const tables = { ...WEIGHTS, [mode]: Object.fromEntries(pairs.filter(([, pair]) => pair.some(Boolean))) };
const printed = Object.entries(tables).flatMap(([name, table]) => [
  `  ${name}: {`,
  ...Object.entries(table).map(([signal, pair]) => `    ${signal}: [${pair.join(", ")}],`),
  "  },",
]);
if (values.write) {
  writeFileSync(
    "packages/retrieve/src/ranking/weights.ts",
    `// Written by scripts/weights/fit.ts. docs/retrieval.md has the method.
import type { Weights } from "./score.ts";

export const WEIGHTS: { hybrid: Weights; keywordOnly: Weights } = {
${printed.join("\n")}
};
`,
  );
}
