import type { Hit } from "@agent-memlab/core";
import type { Packing } from "./context.ts";

/** They go first within half of the budget, or within this many tokens of a small one. */
const LEAST_ROOM = 150;
/** In characters. */
const SHORT = 400;

/** Puts standing instructions ahead of what the question found. If they are very many, the oldest wait behind it. */
export function withInstructions(found: Hit[], instructions: readonly Hit[], { pack, layout, budget }: Packing): Hit[] {
  if (instructions.length === 0) return found;
  const foundIds = new Set(found.map(({ memory }) => memory.id));
  // The question may need the rest of a turn that holds an instruction.
  const offered = instructions.map(({ excerpt, ...hit }) =>
    excerpt === undefined || (foundIds.has(hit.memory.id) && hit.memory.text.length <= SHORT) ? hit : { ...hit, excerpt },
  );
  const room = Math.min(budget, Math.max(LEAST_ROOM, Math.floor(budget / 2)));
  const first = pack(offered, { budget: room, layout }).kept;
  const firstIds = new Set(first.map(({ memory }) => memory.id));
  const isLeft = ({ memory }: Hit): boolean => !firstIds.has(memory.id);
  return [...first, ...found.filter(isLeft), ...offered.filter((hit) => isLeft(hit) && !foundIds.has(hit.memory.id))];
}
