import { pack } from "agent-memlab/assemble";
import { defaultLayout } from "agent-memlab/format";
import { categories, questions } from "./conversation.ts";
import { mean, sum } from "./numbers.ts";
import { table } from "./print.ts";
import type { Search } from "./searches.ts";

export const BUDGET = 100;

const layout = defaultLayout();

/** For each question, the share of its evidence that is in the packed context. */
export async function evidenceKept(search: Search, budget = BUDGET): Promise<number[]> {
  const shares = [];
  for (const { text, evidence } of questions) {
    const kept = pack(await search(text), { budget, layout }).kept.map((hit) => hit.memory.id);
    shares.push(mean(evidence.map((id) => Number(kept.includes(id)))));
  }
  return shares;
}

const inCategory = (scores: readonly number[], category: string): number[] =>
  scores.filter((_, i) => questions[i]!.category === category);

/** One row for each list of scores, and one column for each kind of question. */
export function scoreTable(rows: Record<string, number[]>): string {
  const cells = (scores: number[]): string[] =>
    [...categories.map((category) => inCategory(scores, category)), scores].map((it) => `${sum(it)} of ${it.length}`);
  return table(
    [`Evidence kept in ${BUDGET} tokens`, ...categories, "all"],
    Object.entries(rows).map(([name, scores]) => [name, ...cells(scores)]),
  );
}
