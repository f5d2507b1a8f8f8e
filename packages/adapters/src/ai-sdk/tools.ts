import { budgetSchema, nameSchema, timeZoneSchema, validate } from "@agent-memlab/core";
import { type Memlab, schemas } from "@agent-memlab/pipeline";
import type { Tool } from "ai";
import * as z from "zod";
import { forgetSubjectTool } from "../tools/forget.ts";
import { recallTool } from "../tools/recall.ts";
import { rememberTool } from "../tools/remember.ts";
import type { AgentTool } from "../tools/tool.ts";

export type ToolsOptions = {
  memory: Memlab;
  user: string;
  /** Other users to recall from, such as a team. Nothing is written to them, or forgotten. */
  also?: readonly string[];
  /** The most tokens that one recall returns. 2,000 by default. */
  budget?: number;
  /** In place of the memory's own. */
  timeZone?: string;
};

const toolsOptions = z.strictObject({
  memory: z.custom<Memlab>((it) => typeof Object(it).find === "function", "must be open. Await it first"),
  user: nameSchema,
  also: schemas.recallOptions.shape.also,
  budget: budgetSchema.default(2000),
  timeZone: timeZoneSchema.optional(),
});

/** The app knows how much room its window has, so the model gets no say in the budget. */
const recallWithinBudget = { ...recallTool, input: recallTool.input.omit({ budget: true }) };

/** For the `tools` of `generateText`, `streamText` or an agent. They are bound to one user, whom no input can change. */
export function memoryTools(options: ToolsOptions): { recall: Tool; remember: Tool; forget: Tool } {
  const binding = validate(toolsOptions, options, "options");
  const bound = ({ description, input, run }: AgentTool): Tool => ({
    description,
    inputSchema: input,
    execute: (given, { abortSignal }) => run(given, binding, abortSignal),
  });
  return { recall: bound(recallWithinBudget), remember: bound(rememberTool), forget: bound(forgetSubjectTool) };
}
