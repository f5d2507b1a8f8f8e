import { validate } from "@agent-memlab/core";
import * as z from "zod";
import { evictionReasonSchema, summarySchema } from "../state.ts";
import { questionOf } from "../steps.ts";
import { type Choice, fitsIn, type Strategy, type StrategyRequest } from "./strategy.ts";
import { recency } from "./unbroken-run.ts";

const choiceSchema = z.object({
  evicted: z.map(z.object({ index: z.int() }), evictionReasonSchema),
  summary: summarySchema.optional(),
});

/**
 * Asks a strategy, which may be the caller's own, and holds it to the contract: pinned steps stay, and the rest fit.
 * It may use more than `room`, up to `most`. Beyond that, `recency()` chooses among what it kept.
 */
export async function checkedChoice(strategy: Strategy, request: StrategyRequest, most: number): Promise<Choice> {
  const choice = validate(choiceSchema, await strategy.choose(request), "options.strategy.choose()");
  const reasons = new Map(Array.from(choice.evicted, ([{ index }, reason]) => [index, reason]));
  const evicted: Choice["evicted"] = new Map();
  for (const step of request.steps) {
    if (step.pinned) reasons.delete(step.index);
    const reason = step.pinned ? undefined : (reasons.get(step.index) ?? reasons.get(questionOf(step) ?? -1));
    if (reason) evicted.set(step, reason);
  }

  let { summary } = choice;
  if (summary?.shown && request.priceSummary(summary.shown) > most) summary = { ...summary, shown: "" };
  const forSummary = summary?.shown ? request.priceSummary(summary.shown) : 0;
  const steps = request.steps.filter((step) => !evicted.has(step));
  const unpinned = steps.filter((step) => !step.pinned);
  if (fitsIn(most - forSummary, unpinned)) return { evicted, summary };

  const rest = await recency().choose({ ...request, steps, room: Math.max(0, request.room - forSummary) });
  return { evicted: new Map([...evicted, ...rest.evicted]), summary };
}
