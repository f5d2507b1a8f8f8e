import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { Budget, CustomArm } from "@agent-memlab/eval";
import { Command } from "commander";
import { withEmbedder } from "../open.ts";
import { configOption, repeated, wholeNumber, withModelOptions } from "../options.ts";
import { progressBar } from "../progress.ts";
import { type Setup, setupFor } from "../setup.ts";
import { logToStandardError, note, onInterrupt, print, printJson } from "../terminal.ts";

type Flags = {
  budget?: Budget[];
  stages?: string[];
  limit?: number;
  seed?: number;
  json?: boolean;
  html?: string;
  cache: boolean;
};

/** Only splits and converts. `evaluate` refuses what is no budget. */
function budgetList(list: string, earlier: Budget[] = []): Budget[] {
  const written = list.split(",").map((budget) => budget.trim().replace(/\s+%$/, "%"));
  return [...earlier, ...written.map((budget) => (/^\d+$/.test(budget) ? Number(budget) : (budget as Budget)))];
}

/** The file's own name, unless another arm has it too. */
const armName = (file: string, all: string[]): string =>
  all.some((other) => other !== file && basename(other) === basename(file)) ? file : basename(file);

/** The configuration file's stages run as one more arm, so that they are compared with the defaults. */
function configuredArms({ config, options }: Setup, files: string[]): [string, CustomArm][] {
  const { decompose, rank, rerank, merge, pack, layout } = options;
  const stages = Object.entries({ decompose, rank, rerank, merge, pack, layout }).filter(([, stage]) => stage);
  return config && stages.length > 0 ? [[armName(config, files), Object.fromEntries(stages)]] : [];
}

async function savePage(file: string, page: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, page);
  } catch (cause) {
    const { MemlabError, messageOf } = await import("@agent-memlab/core");
    const message = `Cannot write ${file}: ${messageOf(cause)}. Give --html another file.`;
    throw new MemlabError("INVALID_INPUT", message, { field: "html", file, cause });
  }
  note(`Wrote ${file}`);
}

async function run(path: string, flags: Flags, command: Command): Promise<void> {
  const { evaluate, readDataset, renderHtml, renderTable } = await import("@agent-memlab/eval");
  const { loadModule } = await import("../load-module.ts");
  logToStandardError();
  const { stages = [] } = flags;
  const setup = await setupFor(command);
  const arms = configuredArms(setup, stages);
  // `evaluate` checks what each file exports.
  for (const file of stages) arms.push([armName(file, stages), (await loadModule(file)) as CustomArm]);
  const dataset = await readDataset(path, { limit: flags.limit });

  onInterrupt(flags.cache ? "The embeddings made so far are cached." : "Nothing was saved.");
  const report = await withEmbedder(setup, (embedder) =>
    evaluate(dataset, {
      budgets: flags.budget,
      arms: Object.fromEntries(arms),
      embedder,
      cache: flags.cache ? undefined : false,
      seed: flags.seed,
      onEmbedded: progressBar("Embedding"),
      onAnswered: progressBar("Asking"),
    }),
  );
  await (flags.json ? printJson(report) : print(renderTable(report)));
  if (flags.html !== undefined) await savePage(flags.html, renderHtml(report));
}

export const evalCommand = (): Command =>
  withModelOptions(new Command("eval"))
    .description("measure how much of each question's evidence reaches the context, against baselines")
    .argument("<path>", "LoCoMo, LongMemEval, a BEAM folder, or a JSON file of your own questions")
    .option("--budget <list>", "shares of the conversation or tokens, such as 2%,8% or 500,2000", budgetList)
    .option("--stages <file>", "add an arm: a module that exports stages or a ranking function (repeatable)", repeated)
    .option("--limit <count>", "read only the first conversations", wholeNumber)
    .option("--seed <number>", "for the bootstrap", wholeNumber)
    .option("--json", "print the whole report as JSON")
    .option("--html <file>", "also write a page with curves and the worst misses")
    .option("--no-cache", "neither read nor save cached embeddings")
    .addOption(configOption())
    .action(run);
