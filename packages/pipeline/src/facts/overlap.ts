// A fact and its source must not both spend the budget.
import { asShown, type Hit, sourceIdsOf } from "@agent-memlab/core";
import { saysMoreThan } from "@agent-memlab/retrieve";

/** By the id of a hit that is not needed, the ids of those that say what it does. */
export type Covers = Map<string, string[]>;

/** Of each kept source and its kept facts, one side: the source if it says more or has to stay, and else the facts. */
export function overlapIn(kept: readonly Hit[], mustStay: (hit: Hit) => boolean): Covers {
  const covers: Covers = new Map();
  const facts = kept.filter(({ memory }) => memory.sources && !memory.corrected);
  for (const source of facts.length > 0 ? kept : []) {
    const { id, text } = asShown(source);
    // The first source is the person's turn. A second is only the question that it answered.
    const own = facts.filter(({ memory }) => sourceIdsOf(memory)[0] === id && text.includes(memory.sources![0]!.quote));
    if (own.length === 0) continue;
    const memories = own.map(({ memory }) => memory);
    const needsQuestion = memories.some(({ sources }) => sources!.length > 1);
    if (mustStay(source) || (!needsQuestion && saysMoreThan(memories, text, source.query))) {
      for (const fact of own) if (!mustStay(fact)) covers.set(fact.memory.id, [id]);
    } else
      covers.set(
        id,
        memories.map((fact) => fact.id),
      );
  }
  return covers;
}

/** The hits without those that are covered. What covers one takes its place in the order, and in `outdatedBy`. */
export function withoutCovered(hits: readonly Hit[], covers: Covers): Hit[] {
  const byId = new Map(hits.map((hit) => [hit.memory.id, hit]));
  const standIns = (id: string): string[] => covers.get(id) ?? [id];
  return [...new Set([...byId.keys()].flatMap(standIns))].map((id) => {
    const { outdatedBy = [], ...hit } = byId.get(id)!;
    const newer = [...new Set(outdatedBy.flatMap(standIns))].filter((other) => other !== id);
    return newer.length > 0 ? { ...hit, outdatedBy: newer } : hit;
  });
}
