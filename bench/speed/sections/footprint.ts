import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { built } from "../built.ts";
import { asker, times } from "../data/chat.ts";
import { nameOf, type Shape, storeOf, userName } from "../data/stores.ts";
import { RECALL, shapesOf } from "../plan.ts";
import type { Errand, Footprint } from "../processes/reader.ts";
import { atMost, figure, printTable, type Section, type Target } from "../report.ts";

const MB = 1e6;

type Result = Footprint & { shape: Shape; fileBytes: number };

/** In a crowd, each recall is for another user. */
async function measure(shape: Shape, recalls: number): Promise<Result> {
  const nextQuestion = asker();
  const errand: Errand = {
    path: await storeOf(shape),
    recalls: times(recalls, (index) => [nextQuestion(), { ...RECALL, user: userName(index % shape.users) }]),
  };
  const output = execFileSync(process.execPath, [built("reader")], { input: JSON.stringify(errand), encoding: "utf8" });
  return { shape, fileBytes: statSync(errand.path).size, ...JSON.parse(output) };
}

/** Start-up time, peak memory and file size. */
export const footprint: Section = async (plan) => {
  const results: Result[] = [];
  for (const shape of shapesOf(plan).toSpliced(-1, 0, { users: 1, memories: plan.huge }))
    results.push(await measure(shape, 4 * plan.questions));

  const row = (name: string, cell: (result: Result) => string): string[] => [name, ...results.map(cell)];
  printTable([
    row("A new process", ({ shape }) => nameOf(shape)),
    row("Store open after, ms", ({ opened }) => figure(opened)),
    row("First recall done after, ms", ({ firstRecall }) => figure(firstRecall)),
    row(`Peak memory over ${figure(4 * plan.questions)} recalls, MB`, ({ peakBytes }) => figure(peakBytes / MB)),
    row("File, MB", ({ fileBytes }) => figure(fileBytes / MB)),
  ]);
  function peakAt(memories: number, most: number): Target {
    const { peakBytes } = results.find(({ shape }) => shape.memories === memories)!;
    return atMost(`Peak memory at ${figure(memories)}`, peakBytes / MB, most, " MB");
  }
  return [peakAt(plan.large, 500), peakAt(plan.huge, 1500)];
};
