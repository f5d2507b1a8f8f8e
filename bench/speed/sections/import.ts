import { availableParallelism } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { textsToEmbed } from "@agent-memlab/core";
import { type Embedder, openMemory } from "agent-memlab";
import { timeBareModel } from "../../embed/time-bare-model.ts";
import { built } from "../built.ts";
import { withScratchFile } from "../data/cache.ts";
import { chat, type Turn } from "../data/chat.ts";
import { USER } from "../data/stores.ts";
import { model, thrifty } from "../data/vectors.ts";
import { atLeast, atMost, figure, median, printTable, type Section } from "../report.ts";
import { timed } from "../timing.ts";

const ROUNDS = 5;

type Import = { time: number; longestStall: number };

/** One `add` into a new file: validating, indexing, embedding and storing. */
const timeImport = (turns: Turn[], embedder: Embedder): Promise<Import> =>
  withScratchFile(async (path) => {
    const memory = await openMemory({ path, embedder });
    const stalls = monitorEventLoopDelay({ resolution: 5 });
    stalls.enable();
    const time = await timed(() => memory.add(turns, { user: USER }));
    stalls.disable();
    await memory.close();
    return { time, longestStall: stalls.max / 1e6 };
  });

/** A bulk import, against the model alone on every core. Both have the model loaded before the clock starts. */
export const bulkImport: Section = async (plan) => {
  const turns = chat(2 * plan.questions);
  const texts = turns.flatMap(textsToEmbed);
  const cores = availableParallelism();
  const rounds: { threaded: number; forked: number; ours: Import }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const threaded = await timeBareModel(built("bare-model"), texts, { processes: 1, threads: cores });
    const forked = await timeBareModel(built("bare-model"), texts, { processes: cores, threads: 1 });
    await model.embed(texts.slice(0, 32), "document");
    rounds.push({ threaded, forked, ours: await timeImport(turns, model) });
  }
  const large = await timeImport(chat(plan.large), thrifty);

  const rate = (memories: number, ...times: number[]): string => figure((1000 * memories) / median(times));
  const longestStall = Math.max(...rounds.map(({ ours }) => ours.longestStall));
  printTable([
    [`Importing ${figure(turns.length)} memories`, "A second", "Longest stall, ms"],
    [`Bare model, ${cores} threads`, rate(turns.length, ...rounds.map(({ threaded }) => threaded)), ""],
    [`Bare model, ${cores} processes`, rate(turns.length, ...rounds.map(({ forked }) => forked)), ""],
    ["memlab", rate(turns.length, ...rounds.map(({ ours }) => ours.time)), figure(longestStall)],
    [`memlab, ${figure(plan.large)} with no model`, rate(plan.large, large.time), figure(large.longestStall)],
  ]);
  const shares = rounds.map(({ threaded, forked, ours }) => (100 * Math.min(threaded, forked)) / ours.time);
  return [
    atLeast("Bulk import, against the bare model", median(shares), 90, "%"),
    atMost("The event loop's longest stall in an import", Math.max(longestStall, large.longestStall), 100, " ms"),
  ];
};
