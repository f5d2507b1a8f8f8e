import { openMemory } from "agent-memlab";
import { storeOf } from "../data/stores.ts";
import { RECALL } from "../plan.ts";
import { atMost, figure, median, p50AndP95, printTable, type Section } from "../report.ts";
import { type Contender, race, timed } from "../timing.ts";

/** Not `timeRecall`: by keyword alone, a question of rare words may rightly find nothing. */
async function keywordOnly(memories: number): Promise<Contender> {
  const memory = await openMemory({ path: await storeOf({ users: 1, memories }), embedder: false });
  return (question) => timed(() => memory.recall(question, RECALL));
}

/** Recall with no model. */
export const keywords: Section = async (plan) => {
  const { small, medium, large } = await race(plan.questions, {
    small: await keywordOnly(plan.small),
    medium: await keywordOnly(plan.medium),
    large: await keywordOnly(plan.large),
  });
  printTable([
    ["Keywords only, ms, p50 / p95", ...[plan.small, plan.medium, plan.large].map(figure)],
    ["Recall", ...[small, medium, large].map(p50AndP95)],
  ]);
  const measure = `Keyword-only recall at ${figure(plan.large)}, against ${figure(plan.small)}`;
  return [atMost(measure, median(large) / median(small), 10)];
};
