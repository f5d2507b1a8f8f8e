import * as z from "zod";

// These are what the agent reads. Limits and dates are checked by the pipeline, whose errors reach it too.

const isBlank = (value: unknown): boolean =>
  value === null || value === "" || value === false || (Array.isArray(value) && value.length === 0);

/** Some models fill in every field, with a blank for those that they do not mean. */
const optional = <T>(schema: z.ZodType<T>, meaning: string, blank = isBlank): z.ZodOptional<z.ZodType<T | undefined>> =>
  z
    .preprocess((value) => (blank(value) ? undefined : value), schema.optional())
    .optional()
    .describe(meaning);

const AS_ISO = "ISO 8601, such as 2025-03-02 or 2025-03-02T10:00:00Z. With no offset, it is in the user's time zone.";

const filter = {
  session: optional(z.string(), "Only this session."),
  speaker: optional(z.string(), "Only this speaker."),
  from: optional(z.string(), `Only from this time on. ${AS_ISO}`),
  to: optional(z.string(), `Only before this time. ${AS_ISO}`),
};

export const rememberInput = z.strictObject({
  text: z.string().describe("One fact or remark that makes sense on its own, with names in place of pronouns."),
  key: optional(
    z.string(),
    'Names a fact that can change, such as "employer". The latest memory with a key supersedes the others.',
  ),
  speaker: optional(z.string(), "Who said it."),
  at: optional(z.string(), `When it was said or became true. Now by default. ${AS_ISO}`),
  session: optional(z.string(), "Groups the memories of one conversation."),
  pinned: optional(
    z.boolean(),
    "True puts it in every recall, whatever the question. Use sparingly. False unpins a key. Left out, a key keeps its pin.",
    (value) => value !== false && isBlank(value),
  ),
});

export const recallInput = z.strictObject({
  question: z.string().describe("What you need to know, in plain words. It may have several parts."),
  budget: optional(z.int().min(0), "The most tokens that the recalled memories may take."),
  asOf: optional(z.string(), `Recalls what was true at this time, rather than now. ${AS_ISO}`),
  ...filter,
});

export const listInput = z.strictObject({
  question: optional(z.string(), "Lists the best matches for this, rather than everything in order."),
  limit: optional(z.int().min(1).max(200), "The most memories to list. 50 by default.").transform(
    (limit) => limit ?? 50,
  ),
  order: optional(
    z.enum(["stored", "newest"]),
    "With no question: as first stored, which is the default, or newest first.",
  ),
  cursor: optional(z.string(), "From the previous page, in the same order."),
  ...filter,
});

export const forgetInput = z
  .strictObject({
    ids: optional(z.array(z.string()), "From remember or list."),
    key: optional(z.string(), "Every value, past and present, of this key."),
    session: optional(z.string(), "Everything in this session."),
    all: optional(z.literal(true), "Everything. Only when the user has asked for exactly that."),
  })
  .refine(
    (choice) => Object.values(choice).filter((value) => value !== undefined).length === 1,
    "Give exactly one of ids, key, session and all.",
  );
