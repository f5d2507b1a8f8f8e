import type { Memlab } from "agent-memlab";
import { RECALL } from "./plan.ts";
import { timed } from "./timing.ts";

/** A recall that finds little is quick, and must not pass for a fast one. */
export const timeRecall = (memory: Memlab, question: string, user = RECALL.user): Promise<number> =>
  timed(async () => {
    const { tokens, queries } = await memory.recall(question, { ...RECALL, user });
    if (queries.length === 0 || tokens < RECALL.budget / 2) throw new Error(`Only ${tokens} tokens for "${question}"`);
  });
