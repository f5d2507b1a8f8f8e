import { fork } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { type Memlab, openMemory } from "agent-memlab";
import { built } from "../built.ts";
import { withScratchFile } from "../data/cache.ts";
import { chat, type Turn } from "../data/chat.ts";
import { nameOf, type Shape, storeOf, USER } from "../data/stores.ts";
import { model } from "../data/vectors.ts";
import { RECALL, shapesOf } from "../plan.ts";
import { timeRecall } from "../recalling.ts";
import { atLeast, atMost, figure, median, p50AndP95, printTable, type Section } from "../report.ts";
import { type Contender, nextQuestion, race, timed } from "../timing.ts";

type Round = { adding: number; fresh: number; settled: number; seen: boolean };
type Result = { shape: Shape; here: Round[]; elsewhere: Round[] };

/**
 * Adds a turn and times the next recall. Then it asks for the turn by a code that nothing else holds, and times a
 * recall with nothing new. Each has a question of its own, since a repeat would find its memories cached.
 */
function addThenRecall(memory: Memlab, turns: Turn[], add: (turn: Turn) => Promise<unknown>): Contender<Round> {
  return async () => {
    const turn = turns.shift()!;
    const code = `ticket${turn.id.replace("-", "x")}`;
    const adding = await timed(() => add({ ...turn, text: `${turn.text} It is ${code}.` }));
    const fresh = await timeRecall(memory, nextQuestion());
    const { kept } = await memory.recall(code, RECALL);
    const settled = await timeRecall(memory, nextQuestion());
    return { adding, fresh, settled, seen: kept.some((hit) => hit.memory.id === turn.id) };
  };
}

/** Works on a copy, so that the kept store stays as it was made. */
async function measure(shape: Shape, questions: number, path: string): Promise<Result> {
  copyFileSync(await storeOf(shape), path);
  const memory = await openMemory({ path, embedder: model });
  const writer = fork(built("writer"), [path, USER]);
  try {
    const turns = chat(3 * questions, 0);
    const rounds = await race(questions, {
      here: addThenRecall(memory, turns, (turn) => memory.add(turn, { user: USER })),
      elsewhere: addThenRecall(memory, turns, (turn) => {
        writer.send(turn);
        return once(writer, "message");
      }),
    });
    return { shape, ...rounds };
  } finally {
    writer.kill();
    await memory.close();
  }
}

const timesOf = (rounds: Round[], step: "adding" | "fresh" | "settled"): number[] => rounds.map((round) => round[step]);

const slowdownIn = (rounds: Round[]): number => median(timesOf(rounds, "fresh")) / median(timesOf(rounds, "settled"));

/** Adding one turn with the real model, and the recall that comes straight after. */
export const add: Section = async (plan) => {
  const results: Result[] = [];
  for (const shape of shapesOf(plan)) {
    results.push(await withScratchFile((path) => measure(shape, plan.questions / 5, path)));
  }

  const row = (name: string, cell: (result: Result) => string): string[] => [name, ...results.map(cell)];
  printTable([
    row("Add, ms, p50 / p95", ({ shape }) => nameOf(shape)),
    row("Adding one turn", ({ here }) => p50AndP95(timesOf(here, "adding"))),
    row("Recall with nothing new", ({ here }) => p50AndP95(timesOf(here, "settled"))),
    row("Recall after an add", ({ here }) => p50AndP95(timesOf(here, "fresh"))),
    row("Recall after another process's add", ({ elsewhere }) => p50AndP95(timesOf(elsewhere, "fresh"))),
  ]);

  const all = results.flatMap(({ here, elsewhere }) => [...here, ...elsewhere]);
  const large = results.find(({ shape }) => shape.memories === plan.large)!;
  // A rebuild would cost what the first recall does, which is a hundred times as much.
  const slowdown = Math.max(slowdownIn(large.here), slowdownIn(large.elsewhere));
  const seen = (100 * all.filter(({ seen }) => seen).length) / all.length;
  return [
    atLeast("Adds, from this process or another, that recall sees at once", seen, 100, "%"),
    atMost(`Recall after an add at ${figure(plan.large)}, against nothing new`, slowdown, 2),
  ];
};
