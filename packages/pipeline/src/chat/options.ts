import { budgetSchema, isoMoment, metadataSchema, nameSchema } from "@agent-memlab/core";
import { formatSchema, historyOptions, stateSchema } from "@agent-memlab/history";
import * as z from "zod";
import { recallOptions } from "../options.ts";

const { user, also, now, timeZone, filter, minSimilarity, keywordFallback, signal } = recallOptions.shape;

export const recordOptions = z.strictObject({
  user,
  session: nameSchema,
  format: formatSchema,
  at: isoMoment.optional(),
  metadata: metadataSchema.optional(),
  expiresAt: isoMoment.optional(),
  toolResults: z.union([z.boolean(), z.array(z.string())], "must be true, false or a list of tools' names").optional(),
  timeZone,
  keywordFallback,
  signal,
});

/** Ids and not text, so that a memory which is forgotten in the middle of a turn leaves the prompt at once. */
const recalled = z.object({
  turn: z.string(),
  ids: z.array(z.string()),
  owners: z.array(z.string()).optional(),
  excerpts: z
    .array(
      z.object({
        id: z.string(),
        owner: z.string().optional(),
        of: z.string(),
        spans: z.array(z.object({ from: budgetSchema, to: budgetSchema })).min(1),
      }),
    )
    .optional(),
  tokens: budgetSchema,
  today: z.iso.date().optional(),
});

export type RecordSettings = z.output<typeof recordOptions>;

const turnStateSchema = stateSchema.extend({ recalled: recalled.optional() });

export const prepareOptions = historyOptions.extend({
  ...recordOptions.shape,
  recallBudget: budgetSchema.optional(),
  state: turnStateSchema.nullish(),
  also,
  now,
  filter,
  minSimilarity,
});

export type PrepareSettings = z.output<typeof prepareOptions>;
