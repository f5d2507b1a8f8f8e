import { openMemory } from "agent-memlab";
import { type Shape, storeOf, userName } from "../data/stores.ts";
import { model } from "../data/vectors.ts";
import { MEMORIES_EACH } from "../plan.ts";
import { timeRecall } from "../recalling.ts";
import { atMost, figure, median, p50AndP95, printTable, type Section } from "../report.ts";
import { type Contender, race, Stopwatch } from "../timing.ts";

/** Leaves out the embedding, which is the same everywhere and would hide a difference. */
async function among(shape: Shape, whoAsks: () => string): Promise<Contender> {
  const embedding = new Stopwatch();
  const memory = await openMemory({
    path: await storeOf(shape),
    embedder: { id: model.id, embed: embedding.wrap(model.embed) },
  });
  return async (question) => (await timeRecall(memory, question, whoAsks())) - embedding.read();
}

/** One user's memories, in a file of their own and in a file with a crowd. */
export const users: Section = async ({ crowd, questions }) => {
  const withUsers = (users: number): Shape => ({ users, memories: MEMORIES_EACH });
  let visitors = 0;
  const { alone, crowded, newcomer } = await race(questions, {
    alone: await among(withUsers(1), () => userName(0)),
    crowded: await among(withUsers(crowd), () => userName(0)),
    newcomer: await among(withUsers(crowd), () => userName(++visitors % crowd)),
  });
  printTable([
    [`Recall from ${MEMORIES_EACH} memories, embedding excluded`, "ms, p50 / p95"],
    ["Alone in the file", p50AndP95(alone)],
    [`Among ${figure(crowd)} users`, p50AndP95(crowded)],
    [`Among ${figure(crowd)} users, another of them each time`, p50AndP95(newcomer)],
  ]);
  return [atMost(`One user's recall among ${figure(crowd)}, against alone`, median(crowded) / median(alone), 1.5)];
};

/** Two large users who take turns in one process, with the default cache, against the first of them alone. */
export const alternating: Section = async ({ large, questions }) => {
  let turn = 0;
  const shape = { users: 2, memories: large };
  const { one, two } = await race(questions / 2, {
    one: await among(shape, () => userName(0)),
    two: await among(shape, () => userName(++turn % 2)),
  });
  printTable([
    [`Recall from ${figure(large)} memories, embedding excluded`, "ms, p50 / p95"],
    ["One user", p50AndP95(one)],
    ["Two users in turn", p50AndP95(two)],
  ]);
  return [atMost(`Two users of ${figure(large)} who alternate, against one`, median(two) / median(one), 1.5)];
};
