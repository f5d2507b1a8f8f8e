import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@agent-memlab/core";
import { localEmbedder } from "agent-memlab/embed";
import { cachedEmbedder } from "agent-memlab/eval";
import { program } from "commander";
import { wholeNumber } from "../../packages/cli/src/options.ts";
import { progressBar, stopProgress } from "../../packages/cli/src/progress.ts";
import { type Arm, QUESTIONS, REPEATED_QUESTIONS } from "./design.ts";
import { readLocomo } from "./locomo.ts";
import { openModel } from "./model.ts";
import { resume } from "./resume.ts";
import { scoreTrial } from "./score-trial.ts";
import { REPEAT_FILE, SCORES_FILE, type Scored } from "./scores.ts";
import { drawTrials, type Trial } from "./trials.ts";

const QUICK = { questions: 5, repeated: 1 };
const FULL = { questions: QUESTIONS, repeated: REPEATED_QUESTIONS };

async function run(locomo: string, flags: { quick?: true; out: string; threads: number }): Promise<void> {
  const { questions, repeated } = flags.quick ? QUICK : FULL;
  const conversations = await readLocomo(locomo);
  const model = await openModel(flags.threads);
  const embedder = cachedEmbedder(localEmbedder({ workers: 0 }));
  const trials = drawTrials(conversations, model.encode);
  console.error(`${trials.length} questions have all their evidence within one stretch.`);

  const score = (trial: Trial, arms: readonly Arm[]): Promise<Scored> => scoreTrial(trial, arms, model, embedder);
  mkdirSync(flags.out, { recursive: true });
  await resume(join(flags.out, SCORES_FILE), trials.slice(0, questions), score, progressBar("Questions"));
  await resume(join(flags.out, REPEAT_FILE), trials.slice(0, repeated), score, progressBar("Repeat"));
  await embedder.close?.();
  console.error(`For the tables and the chart, run: npx tsx experiments/holes/report.ts ${flags.out}`);
}

await program
  .name("npx tsx experiments/holes/run.ts")
  .description(
    "Reads LoCoMo questions under every arm that --out lacks. Stop it at any time: the same command carries on.",
  )
  .argument("<locomo>", "LoCoMo's JSON file")
  .option("--quick", `only the first ${QUICK.questions} questions, which a full run then keeps`)
  .option("--out <folder>", "where the scores go", join(".cache", "holes"))
  .option("--threads <count>", "for the reader, or 0 for one per core", wholeNumber, 0)
  .action(run)
  .parseAsync()
  .catch((error) => {
    stopProgress();
    program.error(`error: ${messageOf(error)}`);
  });
