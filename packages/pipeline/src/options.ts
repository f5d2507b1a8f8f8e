import {
  budgetSchema,
  type Conditions,
  type Embedder,
  type Layout,
  LIMITS,
  momentSchema,
  nameSchema,
  type Progress,
  type Store,
  type Tokenizer,
  textUpTo,
  timeZoneSchema,
} from "@agent-memlab/core";
import type { Rerank } from "@agent-memlab/retrieve";
import * as z from "zod";
import type { Redact, Stages } from "./types.ts";

const callback = <F>(): z.ZodOptional<z.ZodType<F>> =>
  z.custom<F>((value) => typeof value === "function", "must be a function").optional();

const hasMethods = (value: unknown, ...names: string[]): boolean =>
  typeof value === "object" && value !== null && names.every((name) => typeof Reflect.get(value, name) === "function");

const embedder = z.custom<Embedder | false>(
  (value) => value === false || (hasMethods(value, "embed") && nameSchema.safeParse((value as Embedder).id).success),
  "must be false, or an object with an id and an embed(texts, kind) method",
);

const timeZone = timeZoneSchema.optional();

export const openOptions = z
  .strictObject({
    path: z.string().min(1).optional(),
    store: z
      .custom<Store>((value) => hasMethods(value, "read", "write"), "must be an open store. Await it first")
      .optional(),
    embedder: embedder.optional(),
    tokenizer: callback<Tokenizer>(),
    timeZone,
    redact: callback<Redact>(),
    decompose: callback<Stages["decompose"]>(),
    rank: callback<Stages["rank"]>(),
    rerank: callback<Rerank>(),
    merge: callback<Stages["merge"]>(),
    pack: callback<Stages["pack"]>(),
    layout: z
      .custom<Layout>((value) => hasMethods(value, "price", "render"), "must have price and render methods")
      .optional(),
  })
  .refine(
    ({ path, store }) => (path === undefined) !== (store === undefined),
    'must have either a path, such as "memory.db" or ":memory:", or a store',
  );

const names = z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(nameSchema)).optional();
const isScalar = (value: unknown): boolean =>
  value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);

const filter = z
  .strictObject({
    session: names,
    speaker: names,
    from: momentSchema.optional(),
    to: momentSchema.optional(),
    // Not z.record, which would drop a field called __proto__ and so widen the filter.
    metadata: z
      .custom<Conditions["metadata"]>(
        (value) => hasMethods(value) && !Array.isArray(value) && Object.values(value as object).every(isScalar),
        "must be an object whose values are text, numbers, booleans or null",
      )
      .optional(),
  })
  .transform(({ session, speaker, ...rest }): Conditions => ({ sessions: session, speakers: speaker, ...rest }))
  .optional();

const user = nameSchema;
const signal = z.instanceof(AbortSignal, { error: "must be an AbortSignal" }).optional();

export const questionSchema = textUpTo(LIMITS.question, "Ask with the part that matters").transform((text) =>
  text.toWellFormed(),
);

export const subQuestions = z.array(questionSchema);

export const addOptions = z.strictObject({ user, timeZone, onProgress: callback<Progress>(), signal });

export const recallOptions = z.strictObject({
  user,
  budget: budgetSchema,
  now: momentSchema.optional(),
  asOf: momentSchema.optional(),
  timeZone,
  filter,
  minSimilarity: z.number().min(-1).max(1, "must be at most 1").optional(),
  explain: z.boolean().optional(),
  why: z.array(nameSchema).max(100).optional(),
  keywordFallback: z.boolean().optional(),
  signal,
});

export const profileOptions = recallOptions.omit({ minSimilarity: true, explain: true, why: true });

export const listOptions = z.strictObject({
  user,
  filter,
  asOf: momentSchema.optional(),
  timeZone,
  limit: z.int().min(1).default(1000),
  cursor: z.string().optional(),
  order: z.enum(["stored", "newest"]).optional(),
});

export const sessionsOptions = z.strictObject({ user, filter, timeZone, limit: z.int().min(1).optional() });

export const forgetOptions = z
  .strictObject({
    user,
    ids: z.array(nameSchema).optional(),
    key: nameSchema.optional(),
    session: nameSchema.optional(),
    all: z.literal(true).optional(),
  })
  .refine(
    ({ ids, key, session, all }) => [ids, key, session, all].filter((choice) => choice !== undefined).length === 1,
    "must have exactly one of ids, key, session and all: true",
  );

export const statsOptions = z.strictObject({ user: user.optional() });
