// npx tsx scripts/weights/word-models.ts
// Fits the classifiers to the words of the examples, so that no new process has to.
import { writeFileSync } from "node:fs";
import { packWordModel } from "../../packages/retrieve/src/classify/packed-words.ts";
import { TASKS } from "../../packages/retrieve/src/classify/tasks.ts";
import { fitWordModel } from "../../packages/retrieve/src/classify/word-model.ts";

const lines = Object.entries(TASKS).map(
  ([name, task]) => `  ${name}: ${JSON.stringify(packWordModel(fitWordModel(task)))},`,
);
writeFileSync(
  "packages/retrieve/src/classify/word-models.ts",
  `// Written by scripts/weights/word-models.ts.
import type { PackedWordModel } from "./packed-words.ts";
import type { TaskName } from "./tasks.ts";

// biome-ignore format: a line for each classifier
export const WORD_MODELS: Record<TaskName, PackedWordModel> = {
${lines.join("\n")}
};
`,
);
