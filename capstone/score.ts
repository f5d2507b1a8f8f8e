import type { Memlab } from "agent-memlab";
import { o200k } from "agent-memlab/format";
import { categories, NOW, questions } from "../labs/support/conversation.ts";
import { mean, sum } from "../labs/support/numbers.ts";
import { percent, table } from "../labs/support/print.ts";
import { USER } from "./memory.ts";
import type { Parts } from "./parts.ts";

/** For each question, the share of its evidence that the context holds. A context that is over the budget holds none. */
export async function scoresOf(memory: Memlab, budget: number): Promise<number[]> {
  const scores = [];
  for (const { text: question, evidence } of questions) {
    const { text, kept } = await memory.recall(question, { user: USER, budget, now: NOW, keywordFallback: true });
    const ids = o200k(text) <= budget ? kept.map((hit) => hit.memory.id) : [];
    scores.push(mean(evidence.map((id) => Number(ids.includes(id)))));
  }
  return scores;
}

type Contest = { yours: number[]; memlabs: number[]; budget: number; bootstrap: Parts["bootstrap"] };

/** One row for each kind of question, and one for all. */
export function comparisonTable({ yours, memlabs, budget, bootstrap }: Contest): string {
  const rows = [...categories, "all"].map((kind) => {
    const ofKind = (scores: number[]): number[] =>
      scores.filter((_, i) => kind === "all" || questions[i]!.category === kind);
    const [own, other] = [ofKind(yours), ofKind(memlabs)];
    const { support, verdict } = bootstrap(own, other);
    return [
      kind,
      ...[own, other].map((scores) => `${sum(scores)} of ${scores.length}`),
      own.filter((score, i) => score > other[i]!).length,
      own.filter((score, i) => score < other[i]!).length,
      percent(support),
      verdict,
    ];
  });
  return table([`Evidence kept in ${budget} tokens`, "Yours", "memlab", "Wins", "Losses", "Support", "Yours is"], rows);
}
