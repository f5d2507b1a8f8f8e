import { nameSchema, validate } from "@agent-memlab/core";
import { schemas } from "@agent-memlab/pipeline";
import * as z from "zod";
import type { CallContext, Operation } from "../routes/operation.ts";
import { ask } from "./ask.ts";
import { facts } from "./facts.ts";
import { previewForget } from "./forget-preview.ts";
import { start } from "./start.ts";
import { timeline } from "./timeline.ts";

function operation<Input extends z.ZodObject, Result>(
  description: string,
  input: Input,
  run: (fields: z.output<Input>, call: CallContext) => Promise<Result>,
): Omit<Operation, "name" | "run"> & { run(fields: object, call: CallContext): Promise<Result> } {
  return { description, input, run: (fields, call) => run(validate(input, fields, "options"), call) };
}

const user = nameSchema;
const paging = schemas.listOptions.pick({ user: true, words: true, cursor: true }).shape;

const BY_NAME = {
  start: operation("Gives the time zone, and messages to try.", z.strictObject({ user }), start),
  ask: operation(
    "Recalls, and explains each line and each hit.",
    z.strictObject({ user, question: schemas.questionSchema, budget: schemas.recallOptions.shape.budget }),
    ask,
  ),
  timeline: operation(
    "Gives a page of memories, newest first.",
    z.strictObject({ ...paging, session: nameSchema.optional(), limit: z.int().min(1).max(100).default(50) }),
    timeline,
  ),
  facts: operation("Gives a page of keys, each with its values.", z.strictObject(paging), facts),
  "forget-preview": operation(
    "Says what a forget would erase, and erases nothing.",
    z
      .strictObject({
        user,
        ids: z.array(nameSchema).optional(),
        key: nameSchema.optional(),
        session: nameSchema.optional(),
        all: z.literal(true).optional(),
      })
      .refine((fields) => Object.keys(fields).length === 2, "must have exactly one of ids, key, session and all: true"),
    previewForget,
  ),
};

export type InspectResults = { [Name in keyof typeof BY_NAME]: Awaited<ReturnType<(typeof BY_NAME)[Name]["run"]>> };

/** What only the inspector calls. These may change in any release. */
export const INSPECT_OPERATIONS: Operation[] = Object.entries(BY_NAME).map(([name, rest]) => ({ name, ...rest }));
