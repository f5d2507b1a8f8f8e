import { budgetSchema, functionSchema, type Tokenizer } from "@agent-memlab/core";
import * as z from "zod";
import { FORMATS } from "./formats/detect.ts";
import type { Format, Media } from "./formats/format.ts";
import { DEFAULT_PINS, type Pin } from "./pins.ts";
import { type HistoryState, stateSchema } from "./state.ts";
import type { Strategy } from "./strategies/strategy.ts";

export type HistoryOptions<M = unknown> = {
  /** For the whole request: the messages, `system`, `tools` and `reserve`. */
  budget: number;
  format: Format;
  /** `recency()` by default. */
  strategy?: Strategy<M>;
  /** What must stay. `["system", "last_user"]` by default. */
  pin?: readonly Pin<M>[];
  /** A system prompt that is sent beside the messages. It is counted, and not returned. */
  system?: unknown;
  /** The tool definitions that are sent with the request. They are counted, and not returned. */
  tools?: unknown;
  /** Tokens to leave free, for the reply or as a margin. */
  reserve?: number;
  /** `o200k` by default. Counts are cached for as long as this function lives. */
  tokenizer?: Tokenizer;
  /** Prices an image, a sound, a file or an unknown part. `undefined` falls back on the estimate. */
  mediaTokens?: (media: Media) => number | undefined;
  /** Places the provider's cache markers. OpenAI takes them from gpt-5.6 on. */
  cache?: boolean;
  /** From the last call on this chat. */
  state?: HistoryState | null;
};

export const formatSchema = z.custom<Format>(
  (format) => typeof (format as Format | undefined)?.read === "function",
  `must be one of these, imported from agent-memlab/history: ${FORMATS.map(({ name }) => name).join(", ")}`,
);

export const strategySchema = z.custom<Strategy>(
  (strategy) => typeof (strategy as Strategy | undefined)?.choose === "function",
  "must be the result of calling a strategy, such as recency()",
);

const pinSchema = z.union(
  [z.enum(["system", "first_user", "last_user"]), z.int(), functionSchema<Extract<Pin, CallableFunction>>()],
  'must be "system", "first_user", "last_user", an index or a function',
);

export const historyOptions = z.strictObject({
  budget: budgetSchema,
  format: formatSchema,
  strategy: strategySchema.optional(),
  pin: z.array(pinSchema).default([...DEFAULT_PINS]),
  system: z.unknown().optional(),
  tools: z.unknown().optional(),
  reserve: budgetSchema.default(0),
  tokenizer: functionSchema<Tokenizer>().optional(),
  mediaTokens: functionSchema<NonNullable<HistoryOptions["mediaTokens"]>>().optional(),
  cache: z.boolean().optional(),
  state: stateSchema.nullish(),
});

export type HistorySettings = z.output<typeof historyOptions>;
