import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { OpenOptions } from "agent-memlab";
import { TOKENIZER, WEIGHTS } from "../../../packages/embed/src/model-files.ts";
import { modelFolder } from "../../../packages/embed/src/model-folder.ts";
import { built } from "../built.ts";
import { storeOf } from "../data/stores.ts";
import { RECALL } from "../plan.ts";
import type { FirstRecall } from "../processes/first-recall.ts";
import { atMost, figure, median, printTable, type Section } from "../report.ts";
import { race } from "../timing.ts";

const RUNS = 11;
const REQUEST = "Suggest a dinner for tonight";

// Node reads extra certificates as it starts. That would add the same to both sides, and flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const timeProcess = async (script: string, ...args: string[]): Promise<number> =>
  Number(execFileSync(process.execPath, [built(script), ...args], { env, encoding: "utf8" }));

const timeFirstRecall = (open: OpenOptions, question: string): Promise<number> =>
  timeProcess("first-recall", JSON.stringify({ open, question, options: RECALL } satisfies FirstRecall));

/** A new process's first recall, against one that only loads the model and embeds the question. */
export const cold: Section = async (plan) => {
  const folder = await modelFolder({});
  const model = [TOKENIZER, WEIGHTS].map(({ path }) => join(folder, path));
  const small = { path: await storeOf({ users: 1, memories: plan.small }) };
  const large = { path: await storeOf({ users: 1, memories: plan.large }) };

  const times = await race(RUNS, {
    baseline: (question) => timeProcess("first-embedding", ...model, question),
    embedder: (question) => timeProcess("first-embedder", question),
    small: (question) => timeFirstRecall(small, question),
    large: (question) => timeFirstRecall(large, question),
    request: () => timeFirstRecall(small, REQUEST),
    keywordOnly: (question) => timeFirstRecall({ ...small, embedder: false }, question),
  });

  const [few, many] = [figure(plan.small), figure(plan.large)];
  const ratio = (these: number[], those: number[]): number => median(these) / median(those);
  const row = (name: string, ms: number[]): string[] => [
    name,
    figure(median(ms)),
    `${figure(ratio(ms, times.baseline))}x`,
  ];
  printTable([
    ["A new process", "ms", "Against the first"],
    row("Embedding a question with the bare runtime", times.baseline),
    row("Embedding it with localEmbedder", times.embedder),
    row(`First recall at ${few}`, times.small),
    row(`First recall at ${many}`, times.large),
    row(`First recall at ${few}, for a request`, times.request),
    row(`First recall at ${few}, keywords only`, times.keywordOnly),
  ]);
  return [
    atMost(
      `First recall at ${few}, against the bare runtime's first embedding`,
      ratio(times.small, times.baseline),
      1.75,
    ),
    atMost(`First recall at ${few}, against localEmbedder's first embedding`, ratio(times.small, times.embedder), 1.75),
    atMost(`First recall at ${many}, against ${few}`, ratio(times.large, times.small), 1.5),
  ];
};
