// What the tools' inputs share. Limits and dates are checked by the pipeline, whose errors reach the model too.
import * as z from "zod";

export const isBlank = (value: unknown): boolean =>
  value === null || value === "" || value === false || (Array.isArray(value) && value.length === 0);

/** Some models fill in every field, with a blank for those that they do not mean. */
export const optional = <T>(
  schema: z.ZodType<T>,
  meaning: string,
  blank = isBlank,
): z.ZodOptional<z.ZodType<T | undefined>> =>
  z
    .preprocess((value) => (blank(value) ? undefined : value), schema.optional())
    .optional()
    .describe(meaning);

export const AS_ISO =
  "ISO 8601, such as 2025-03-02 or 2025-03-02T10:00:00Z. With no offset, it is in the user's time zone.";

export const filterFields = {
  session: optional(z.string(), "Only this session."),
  speaker: optional(z.string(), "Only this speaker."),
  from: optional(z.string(), `Only from this time on. ${AS_ISO}`),
  to: optional(z.string(), `Only before this time. ${AS_ISO}`),
};
