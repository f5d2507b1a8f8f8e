import * as z from "zod";

const count = z.int().min(0);
const prefix = z.object({ length: count, fingerprint: z.string() });

export const evictionReasonSchema = z.enum(["no-room", "summarised", "duplicate"]);

/** `shown` is `text` cut to fit, and empty when there was no room at all. */
export const summarySchema = z.object({ text: z.string(), shown: z.string() });

const planSchema = z.object({
  /** Runs of steps that are out, as first index, last index and reason. */
  evicted: z.array(z.tuple([count, count, evictionReasonSchema])),
  /** Steps whose results are cut, as index and length in characters. */
  cuts: z.array(z.tuple([count, count])),
  /** Thinking before this index is stale. */
  thinkingFrom: count,
  summary: summarySchema.optional(),
});

/** Everything that was decided at the last eviction. Following it again gives the same prefix, byte for byte. */
export type EvictionPlan = z.output<typeof planSchema>;

export type EvictionReason = EvictionPlan["evicted"][number][2];

export const KEEP_ALL: EvictionPlan = { evicted: [], cuts: [], thinkingFrom: 0 };

export const stateSchema = z.object({
  version: z.literal(1),
  budget: count,
  /** The history that the plan was made for. */
  seen: prefix,
  /** The messages that were returned. */
  sent: prefix,
  plan: planSchema,
  /** The messages whose thinking is valid, as index and the fingerprint of the request up to there. */
  thinking: z.array(z.tuple([count, z.string()])).optional(),
  /** What was marked for the cache ahead of a preface. */
  beforePreface: prefix.optional(),
});

/** Plain JSON. Keep it and pass it back as it is: its fields are not part of the interface. */
export type HistoryState = z.output<typeof stateSchema>;
