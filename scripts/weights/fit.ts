// npx tsx scripts/weights/fit.ts DATASET... [--keyword-only] [--ablate] [--write]
// Fits the ranking's weights, and reports recall on conversations that were left out of the fit.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { cachedEmbedder, mean } from "@agent-memlab/eval";
import { localEmbedder } from "agent-memlab/embed";
import { WIDTH } from "../../packages/retrieve/src/ranking/features.ts";
import { isForRequests, SIGNAL_NAMES, SIGNALS } from "../../packages/retrieve/src/ranking/signals.ts";
import { WEIGHTS } from "../../packages/retrieve/src/ranking/weights.ts";
import { FOLDS, trialSets } from "./sets.ts";
import { BLOCKS, fit, logChances, lossOf, type Parameters, tableOf } from "./softmax.ts";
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

const zeros: number[] = Array(BLOCKS * WIDTH).fill(0);
function isFree(parameter: number): boolean {
  const [name, block] = [SIGNAL_NAMES[parameter % WIDTH]!, Math.floor(parameter / WIDTH)];
  if (isForRequests(name)) return block === 2;
  // What makes one fact better than another does not depend on who talks beside them.
  return block !== 1 || name === "fact" || SIGNALS[name].only !== "facts";
}
const all = [...zeros.keys()].filter(isFree);
const fitted = fit(trainingSet(), zeros, all);

/** The held-out loss, and each set's held-out recall. */
function heldOutRow(label: string, free: number[]): string {
  const byFold = Array.from({ length: FOLDS }, (_, n) => fit(trainingSet(n), fitted, free));
  const each = (folds: Trial[][], measure: (trial: Trial, parameters: Parameters) => number): number[] =>
    folds.flatMap((trials, n) => trials.map((trial) => measure(trial, byFold[n]!)));
  const losses = sets.flatMap(({ folds }) =>
    each(folds, (trial, it) => trial.importance && trial.importance * lossOf(trial, it)),
  );
  const recalls = sets.map(({ folds }) => each(folds, (trial, it) => recallOf(trial, logChances(trial, it))));
  const cells = [label, losses.reduce((a, b) => a + b).toFixed(3), ...recalls.map((it) => (100 * mean(it)).toFixed(1))];
  return `| ${cells.join(" | ")} |`;
}

console.log(
  `| Left out | Loss | ${sets.map(({ name }) => name).join(" | ")} |\n|---|---|${"---|".repeat(sets.length)}`,
);
console.log(heldOutRow("Nothing", all));
for (const [column, name] of values.ablate ? SIGNAL_NAMES.entries() : []) {
  const free = all.filter((n) => n % WIDTH !== column);
  if (tableOf(fitted)[name]!.some(Boolean)) console.log(heldOutRow(`\`${name}\``, free));
}

const rounded = (weight: number): number => Number(weight.toFixed(2));
const rows = Object.entries(tableOf(fitted)).map(([name, weights]) => [name, weights.map(rounded)] as const);
const tables = { ...WEIGHTS, [mode]: Object.fromEntries(rows.filter(([, weights]) => weights.some(Boolean))) };
const printed = Object.entries(tables).flatMap(([name, table]) => [
  `  ${name}: {`,
  ...Object.entries(table).map(([signal, weights]) => `    ${signal}: [${weights.join(", ")}],`),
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
