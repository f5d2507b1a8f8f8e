import * as z from "zod";

// These are what the agent reads. Limits and dates are checked by the pipeline, whose errors reach it too.

const time = (meaning: string): z.ZodOptional<z.ZodString> =>
  z.string().optional().describe(`${meaning} ISO 8601, such as 2025-03-02 or 2025-03-02T10:00:00Z.`);

const filter = {
  session: z.string().optional().describe("Only this session."),
  speaker: z.string().optional().describe("Only this speaker."),
  from: time("Only from this time on."),
  to: time("Only before this time."),
};

export const rememberInput = z.strictObject({
  text: z.string().describe("One fact or remark that makes sense on its own, with names in place of pronouns."),
  key: z
    .string()
    .optional()
    .describe('Names a fact that can change, such as "employer". The latest memory with a key supersedes the others.'),
  speaker: z.string().optional().describe("Who said it."),
  at: time("When it was said or became true. Now by default."),
  session: z.string().optional().describe("Groups the memories of one conversation."),
  pinned: z.boolean().optional().describe("Puts it in every recall, whatever the question. Use sparingly."),
});

export const recallInput = z.strictObject({
  question: z.string().describe("What you need to know, in plain words. It may have several parts."),
  budget: z.int().min(0).optional().describe("The most tokens that the recalled memories may take."),
  asOf: time("Recalls what was true at this time, rather than now."),
  ...filter,
});

export const listInput = z.strictObject({
  question: z.string().optional().describe("Lists the best matches for this, rather than everything in order."),
  limit: z.int().min(1).max(200).default(50),
  cursor: z.string().optional().describe("From the previous page."),
  ...filter,
});

export const forgetInput = z
  .strictObject({
    ids: z.array(z.string()).optional().describe("From remember or list."),
    key: z.string().optional().describe("Every value, past and present, of this key."),
    session: z.string().optional().describe("Everything in this session."),
    all: z.literal(true).optional().describe("Everything. Only when the user has asked for exactly that."),
  })
  .refine(
    (choice) => Object.values(choice).filter((value) => value !== undefined).length === 1,
    "Give exactly one of ids, key, session and all.",
  );
