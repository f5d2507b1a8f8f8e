// npx tsx scripts/weights/classifiers.ts
// Fits the classifiers to the local model's vectors of the examples, so that no user of that model has to embed them.
import { writeFileSync } from "node:fs";
import { digest, embedChecked } from "@agent-memlab/core";
import { cachedEmbedder } from "@agent-memlab/eval";
import { localEmbedder } from "agent-memlab/embed";
import { type Example, mapTasks, TASKS, type Task } from "../../packages/retrieve/src/classify/tasks.ts";
import {
  embedExamples,
  fitPlanes,
  fitVectorModel,
  logitsOf,
  type Plane,
} from "../../packages/retrieve/src/classify/vector-model.ts";
import { fitWordModel, logitsOfWords } from "../../packages/retrieve/src/classify/word-model.ts";

const FOLDS = 10;
const embedder = cachedEmbedder(localEmbedder());
const embed = (texts: readonly string[], kind: Example["kind"]): Promise<Float32Array[]> =>
  embedChecked(embedder, texts, kind);
const [model, vectorOf] = [await fitVectorModel(embed), await embedExamples(embed)];
await embedder.close?.();

/** A byte for each weight. */
function packed({ bias, weights }: Plane): [bias: number, step: number, bytes: string] {
  const step = Number((Math.max(...weights.map(Math.abs)) / 126).toPrecision(4));
  const bytes = Buffer.from(Array.from(weights, (weight) => 128 + Math.round(weight / step)));
  return [Number(bias.toFixed(3)), step, bytes.toString("base64")];
}

const rows = mapTasks((_, name) =>
  model[name].map((plane) => `    ${JSON.stringify(packed(plane)).replaceAll(",", ", ")},`),
);
writeFileSync(
  "packages/retrieve/src/classify/local-model.ts",
  `// Written by scripts/weights/classifiers.ts.
type Packed = [bias: number, step: number, bytes: string][];

// biome-ignore format: a line for each label
export const LOCAL_MODEL: { id: string; dimensions: number; examples: string; unrelated: number; intent: Packed; act: Packed; topic: Packed } = {
  id: "${embedder.id}",
  dimensions: ${model.act[0]!.weights.length},
  examples: "${digest(JSON.stringify(TASKS))}",
  unrelated: ${model.unrelated.toFixed(3)},
${Object.entries(rows)
  .map(([name, lines]) => `  ${name}: [\n${lines.join("\n")}\n  ],`)
  .join("\n")}
};
`,
);

/** The share of the examples that get their own label when they are left out of the fit: by words, and by both. */
function heldOut(task: Task): string[] {
  const verdicts = Array.from({ length: FOLDS }, (_, fold) => {
    const taught = Object.entries(task).map(
      ([label, all]) => [label, all.filter((_, n) => n % FOLDS !== fold)] as const,
    );
    const byWords = fitWordModel(Object.fromEntries(taught));
    const planes = fitPlanes(taught.map(([, examples]) => examples.map(vectorOf)));
    return Object.values(task).flatMap((examples, label) =>
      examples
        .filter((_, n) => n % FOLDS === fold)
        .map((example) => {
          const [words, vector] = [logitsOfWords(byWords, example.text), logitsOf(planes, vectorOf(example))];
          const both = words.map((logit, n) => logit + vector[n]!);
          return [words, both].map((logits) => logits[label] === Math.max(...logits));
        }),
    );
  }).flat();
  const percent = (column: number): string =>
    ((100 * verdicts.filter((it) => it[column]).length) / verdicts.length).toFixed(0);
  return [String(verdicts.length), percent(0), percent(1)];
}

console.log("| Classifier | Examples | Right by words (%) | With vectors too (%) |\n|---|---|---|---|");
for (const [name, task] of Object.entries(TASKS)) console.log(`| ${[name, ...heldOut(task)].join(" | ")} |`);
