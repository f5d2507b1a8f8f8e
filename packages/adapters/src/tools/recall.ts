import { HAS_HEADER, o200k, RECALL_HEADER, TOOL_REPLIES } from "@agent-memlab/core";
import type { Context } from "@agent-memlab/pipeline";
import * as z from "zod";
import { AS_ISO, filterFields, optional } from "./fields.ts";
import type { AgentTool } from "./tool.ts";

/** Tells "no room" from "no match", for a context that kept nothing. */
export function whyEmpty({ dropped }: Context, budget: number): string {
  const [best] = dropped;
  if (!best) return `${TOOL_REPLIES.noMatch} answers this question.`;
  const tokens = `${budget.toLocaleString("en")} ${budget === 1 ? "token" : "tokens"}`;
  return `${TOOL_REPLIES.noRoom} a budget of ${tokens}. The best one needs ${best.price}.`;
}

const input = z.strictObject({
  question: z.string().describe("What you need to know, in plain words. It may have several parts."),
  budget: optional(z.int().min(0), "The most tokens that the recalled memories may take."),
  asOf: optional(z.string(), `Recalls what was true at this time, rather than now. ${AS_ISO}`),
  ...filterFields,
});

export const recallTool: AgentTool<typeof input> = {
  name: "recall",
  description: "Returns the memories that a question needs, under their dates, within a token budget.",
  input,
  effect: "reads",
  async run({ question, budget: asked, asOf, ...filter }, binding, signal) {
    const { memory, user, also, timeZone } = binding;
    const budget = asked ?? binding.budget;
    const options = { user, also, budget, asOf, filter, timeZone, keywordFallback: true, signal };
    const context = await memory.recall(question, options);
    const caveat = context.embedderError ? `\n(Searched by keyword only. ${context.embedderError.message})` : "";
    if (context.kept.length === 0) return whyEmpty(context, budget) + caveat;
    // The app's own layout may have no header, and `record` would then take the reply for news.
    const text = HAS_HEADER.test(context.text) ? context.text : `${RECALL_HEADER}\n${context.text}`;
    return caveat && o200k(text + caveat) <= budget ? text + caveat : text;
  },
};
