import * as z from "zod";
import { LIMITS } from "../limits.ts";
import type { Draft } from "../memory.ts";
import { validate } from "../validate.ts";
import { nameSchema, notBlank, textUpTo } from "./basic.ts";
import { metadataSchema } from "./metadata.ts";
import { isoMoment, withMomentsIn } from "./moment.ts";

const sourceSchema = z.strictObject({ id: nameSchema, quote: textUpTo(LIMITS.quote, "Quote less").check(notBlank) });

export const draftSchema = z.strictObject({
  id: nameSchema.nullish(),
  text: textUpTo(LIMITS.text, "Split it into several memories")
    .check(notBlank)
    // SQLite would turn a lone surrogate into three replacement characters.
    .transform((text) => text.toWellFormed()),
  speaker: nameSchema.nullish(),
  at: isoMoment.nullish(),
  session: nameSchema.nullish(),
  key: nameSchema.nullish(),
  pinned: z.boolean().nullish(),
  metadata: metadataSchema.nullish(),
  expiresAt: isoMoment.nullish(),
  sources: z.array(sourceSchema).min(1).max(LIMITS.sources, `must be at most ${LIMITS.sources}`).nullish(),
  corrected: z.boolean().nullish(),
  storedAt: isoMoment.nullish(),
});

/** Validates a new memory. Fields that say nothing (null, or `pinned: false`) are left out of the draft. */
export function toDraft(memory: unknown, name: string, timeZone?: string): Draft {
  const read = withMomentsIn(timeZone, memory, ["at", "expiresAt", "storedAt"]);
  const fields = Object.entries(validate(draftSchema, read, name));
  return Object.fromEntries(fields.filter(([, value]) => value != null && value !== false)) as Draft;
}
