import {
  budgetSchema,
  type Conditions,
  type Embedder,
  functionSchema,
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
import type { Extract } from "@agent-memlab/extract";
import type { Rerank } from "@agent-memlab/retrieve";
import * as z from "zod";
import type { OnEvent } from "./events.ts";
import type { ImportOptions, Redact, Stages } from "./types.ts";

const callback = <F>(): z.ZodOptional<z.ZodType<F>> => functionSchema<F>().optional();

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
    cacheBytes: z.int().min(0).optional(),
    onUpgrade: callback<Progress>(),
    embedder: embedder.optional(),
    tokenizer: callback<Tokenizer>(),
    timeZone,
    redact: callback<Redact>(),
    extract: callback<Extract>(),
    onEvent: callback<OnEvent>(),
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
  )
  .refine(({ store, cacheBytes }) => !store || cacheBytes === undefined, {
    path: ["cacheBytes"],
    error: "is for a path. Give it to the function that opens your store",
  });

const names = z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(nameSchema)).optional();
const isScalar = (value: unknown): boolean =>
  value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);

const filter = z
  .strictObject({
    session: names,
    speaker: names,
    key: names,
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
  .transform(
    ({ session, speaker, key, ...rest }): Conditions => ({ sessions: session, speakers: speaker, keys: key, ...rest }),
  )
  .optional();

const user = nameSchema;
const signal = z.instanceof(AbortSignal, { error: "must be an AbortSignal" }).optional();

export const questionSchema = textUpTo(LIMITS.question, "Ask with the part that matters").transform((text) =>
  text.toWellFormed(),
);

export const subQuestions = z.array(questionSchema);

const keywordFallback = z.boolean().optional();

export const addOptions = z.strictObject({ user, timeZone, keywordFallback, onProgress: callback<Progress>(), signal });

export const recallOptions = z.strictObject({
  user,
  also: z.array(nameSchema).max(LIMITS.also, `must name at most ${LIMITS.also} users`).optional(),
  budget: budgetSchema,
  now: momentSchema.optional(),
  asOf: momentSchema.optional(),
  timeZone,
  filter,
  minSimilarity: z.number().min(-1).max(1, "must be at most 1").optional(),
  explain: z.boolean().optional(),
  why: z.array(nameSchema).max(100).optional(),
  keywordFallback,
  signal,
});

export const profileOptions = recallOptions.omit({ also: true, minSimilarity: true, explain: true, why: true });

export const listOptions = z.strictObject({
  user,
  filter,
  asOf: momentSchema.optional(),
  timeZone,
  limit: z.int().min(1).default(1000),
  cursor: z.string().optional(),
  order: z.enum(["stored", "newest"]).optional(),
  words: textUpTo(LIMITS.name, "Search for a few words").optional(),
  keyed: z.literal(true).optional(),
});

export const sessionsOptions = z.strictObject({ user, filter, timeZone, limit: z.int().min(1).optional() });

/** A filter that was built from missing values would otherwise erase everything. */
const narrows = ({ metadata = {}, ...rest }: Conditions): boolean =>
  [...Object.values(rest), ...Object.values(metadata)].some((condition) => condition !== undefined);

export const forgetOptions = z
  .strictObject({
    user,
    ids: z.array(nameSchema).optional(),
    key: nameSchema.optional(),
    session: nameSchema.optional(),
    filter: filter.refine(
      (given) => !given || narrows(given),
      "must have a condition. To forget everything, pass all: true",
    ),
    all: z.literal(true).optional(),
    timeZone,
  })
  .refine(
    ({ ids, key, session, filter, all }) =>
      [ids, key, session, filter, all].filter((it) => it !== undefined).length === 1,
    "must have exactly one of ids, key, session, filter and all: true",
  );

export const getOptions = z.strictObject({ user });

export const updateOptions = z.strictObject({ user, timeZone, keywordFallback, signal });

const field = z.unknown().optional();

/** The values are checked once they are part of the memory. */
export const patchSchema = z.strictObject({
  text: field,
  speaker: field,
  at: field,
  session: field,
  key: field,
  pinned: field,
  metadata: field,
  expiresAt: field,
});

export const subjectSchema = textUpTo(LIMITS.name, "Name the subject in a few words")
  .refine((subject) => subject.trim() !== "", "must not be empty")
  .transform((subject) => subject.toWellFormed());

export const findOptions = recallOptions.pick({
  user: true,
  filter: true,
  timeZone: true,
  signal: true,
});

export const learnOptions = z.strictObject({
  user,
  timeZone,
  turnsPerCall: z.int().min(1).max(200, "must be at most 200").default(20),
  // A timer cannot be set for longer.
  timeoutMs: z
    .int()
    .min(1)
    .max(2 ** 31 - 1, "must be under 24 days")
    .default(300_000),
  onProgress: callback<Progress>(),
  keywordFallback,
  signal,
});

export const exportOptions = z.strictObject({ user, filter, timeZone });

export const filesSchema = z.preprocess((files) => (Array.isArray(files) ? files : [files]), z.array(z.string()));

export const importOptions = z.strictObject({
  user,
  keepUsers: z.enum(["never", "if-several", "always"]).default("never"),
  timeZone,
  dateOrder: z.enum(["day-first", "month-first"]).optional(),
  textField: z.string().optional(),
  encoding: z.string().optional(),
  mem0Metadata: z.boolean().optional(),
  sync: z.boolean().optional(),
  dryRun: z.boolean().optional(),
  temporary: z.boolean().optional(),
  onProgress: callback<ImportOptions["onProgress"]>(),
  onStored: callback<ImportOptions["onStored"]>(),
  signal,
});

export const reindexOptions = addOptions.pick({ onProgress: true, signal: true });

export const statsOptions = z.strictObject({ user: user.optional() });
