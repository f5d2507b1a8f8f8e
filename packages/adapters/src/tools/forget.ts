import * as z from "zod";
import { optional } from "./fields.ts";
import { forgetSubject } from "./forget-subject.ts";
import type { AgentTool } from "./tool.ts";
import { memoryCount } from "./wording.ts";

const SUBJECT =
  'What to forget, in a few concrete words, such as "diabetes diagnosis" or "ex-husband Tom". ' +
  'Never "that" or "it": work out from the conversation what the user means.';

const TWO_CALLS =
  "With a subject it erases nothing, and replies with what would go and a confirm code. Tell the user what would go. " +
  "Once they agree, call it with the same subject and that code. If they have agreed and you no longer have the code, " +
  "call it without one, and confirm at once if the list is what they agreed to. " +
  'Turn "forget that" into a subject of a few concrete words.';

const confirm = optional(z.string(), "The code from the reply that listed what would go. Leave it out at first.");

const subjectInput = z.strictObject({ subject: z.string().describe(SUBJECT), confirm });

/** For a model that sees no ids, and that should not be able to erase anything unseen. */
export const forgetSubjectTool: AgentTool<typeof subjectInput> = {
  name: "forget",
  description: `Erases for good all that is remembered about a subject, when the user asks for that. ${TWO_CALLS}`,
  input: subjectInput,
  effect: "erases",
  run: forgetSubject,
};

const input = z
  .strictObject({
    subject: optional(z.string(), SUBJECT),
    confirm,
    ids: optional(z.array(z.string()), "From remember or list."),
    key: optional(z.string(), "Every value, past and present, of this key."),
    session: optional(z.string(), "Everything in this session."),
    all: optional(z.literal(true), "Everything. Only when the user has asked for exactly that."),
  })
  .refine(
    ({ confirm, ...choice }) => Object.values(choice).filter((value) => value !== undefined).length === 1,
    "Give exactly one of subject, ids, key, session and all.",
  )
  .refine(({ confirm, subject }) => confirm === undefined || subject !== undefined, "Give confirm only with subject.");

export const forgetTool: AgentTool<typeof input> = {
  name: "forget",
  description:
    `Erases memories for good. ${TWO_CALLS} With ids, key, session or all it erases at once. ` +
    "Forgetting a key's latest value by id makes the one before it current again.",
  input,
  effect: "erases",
  async run({ subject, confirm, ids, key, session, all }, binding, signal) {
    if (subject !== undefined) return forgetSubject({ subject, confirm }, binding, signal);
    const choice = ids ? { ids } : all ? { all } : { filter: { key, session } };
    return `Forgot ${memoryCount(await binding.memory.forget({ user: binding.user, ...choice }))}.`;
  },
};
