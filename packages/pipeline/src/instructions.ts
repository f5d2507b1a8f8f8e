import { asShown, type Hit } from "@agent-memlab/core";
import { joined } from "@agent-memlab/retrieve";
import type { Packing } from "./context.ts";

/** They go first within half of the budget, or within this many tokens of a small one. */
const LEAST_ROOM = 150;

/** Puts standing instructions ahead of what the question found. If they are very many, the oldest wait behind it. */
export function withInstructions(found: Hit[], instructions: readonly Hit[], { pack, layout, budget }: Packing): Hit[] {
  if (instructions.length === 0) return found;
  const room = Math.min(budget, Math.max(LEAST_ROOM, Math.floor(budget / 2)));
  const first = pack(instructions, { budget: room, layout });

  // The question may need the rest of a turn that holds an instruction, and gets it while the budget lasts.
  const foundById = new Map(found.map((hit) => [hit.memory.id, hit]));
  const cutShort = new Set<string>();
  let spare = budget - first.tokens;
  const leading = first.kept.map((rule) => {
    const hit = foundById.get(rule.memory.id);
    if (!hit) return rule;
    const both = joined([hit, rule]);
    const extra = layout.price(asShown(both), []) - layout.price(asShown(rule), []);
    if (extra > spare) cutShort.add(rule.memory.id);
    else spare -= extra;
    return cutShort.has(rule.memory.id) ? rule : both;
  });

  const leadingIds = new Set(leading.map(({ memory }) => memory.id));
  const isLeft = ({ memory, outdatedBy = [] }: Hit): boolean =>
    !leadingIds.has(memory.id) && !outdatedBy.some((id) => cutShort.has(id));
  const waiting = instructions.filter((rule) => isLeft(rule) && !foundById.has(rule.memory.id));
  return [...leading, ...found.filter(isLeft), ...waiting];
}
