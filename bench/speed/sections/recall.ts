import { openMemory } from "agent-memlab";
import { openSqliteStore } from "agent-memlab/store";
import { storeOf } from "../data/stores.ts";
import { model } from "../data/vectors.ts";
import { timeRecall } from "../recalling.ts";
import { atMost, figure, median, p50AndP95, printTable, type Section, type Target } from "../report.ts";
import { openStaged, type Stages } from "../staged-memory.ts";
import { race, timed } from "../timing.ts";

type Result = { size: string; embedding: number[]; whole: number[]; stages: Stages[] };

async function measure(memories: number, questions: number): Promise<Result> {
  const store = await openSqliteStore({ path: await storeOf({ users: 1, memories }) });
  const memory = await openMemory({ store, embedder: model });
  const { embedding, whole } = await race(questions, {
    embedding: (question) => timed(() => model.embed([question], "query")),
    whole: (question) => timeRecall(memory, question),
  });
  // Apart, so that the whole is timed without the stopwatches.
  const staged = await openStaged(store);
  const { stages } = await race(questions / 2, {
    stages: async (question) => staged.stagesOf(await timeRecall(staged.memory, question)),
  });
  await store.close();
  return { size: figure(memories), embedding, whole, stages };
}

const target = ({ size, whole, embedding }: Result, most: number): Target =>
  atMost(`Whole recall at ${size}, against embedding the question`, median(whole) / median(embedding), most);

/** A whole recall, stage by stage, against embedding the same question and doing nothing else. */
export const recall: Section = async (plan) => {
  const small = await measure(plan.small, plan.questions);
  const medium = await measure(plan.medium, plan.questions);
  const large = await measure(plan.large, plan.questions);
  const huge = await measure(plan.huge, plan.questions);

  const row = (name: string, cell: (result: Result) => string): string[] => [
    name,
    ...[small, medium, large, huge].map(cell),
  ];
  printTable([
    row("Recall, ms, p50 / p95", ({ size }) => size),
    row("Embedding the question alone", ({ embedding }) => p50AndP95(embedding)),
    row("Whole recall", ({ whole }) => p50AndP95(whole)),
    ...Object.keys(small.stages[0]!).map((name) =>
      row(`- ${name}`, ({ stages }) => p50AndP95(stages.map((spent) => spent[name]!))),
    ),
  ]);
  return [target(small, 2), target(large, 4), target(huge, 15)];
};
