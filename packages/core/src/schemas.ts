import * as z from "zod";
import { LIMITS } from "./limits.ts";
import type { Draft, Json } from "./memory.ts";
import { fromWallTime, isUtc } from "./time-zone.ts";
import { validate } from "./validate.ts";

/** Checks the length first and stops there, so that oversized input is refused before any work is done on it. */
export const textUpTo = (limit: number, advice: string): z.ZodString =>
  z.string().refine((text) => text.length <= limit, {
    error: `is longer than the limit of ${limit} characters. ${advice}`,
    params: { limit },
    abort: true,
  });

const notBlank = z.refine<string>((text) => text.trim() !== "", "must not be empty");

/** Databases mend broken text in their own ways, which could turn two names into one. */
export const nameSchema = textUpTo(LIMITS.name, "Use a shorter name")
  .check(notBlank)
  .refine((name) => name.isWellFormed() && !name.includes("\0"), "must not hold NUL or half of a surrogate pair");

export const budgetSchema = z.int().min(0);

const isoDay = z.iso.date();
const isoTime = z.iso.datetime({ offset: true, local: true });
const YEAR_1973 = 1e11;

function millisecondsOf(moment: unknown): number {
  if (moment instanceof Date) return moment.getTime();
  // A smaller number is far more likely to be in seconds than to mean the early seventies.
  if (typeof moment === "number") return Math.abs(moment) < YEAR_1973 ? Number.NaN : moment;
  if (typeof moment !== "string" || moment.length > LIMITS.name) return Number.NaN;
  const iso = moment
    .trim()
    .toUpperCase()
    .replace(" ", "T")
    .replace(/(?<=T.*[+-]\d\d)(?=\d\d$)/, ":")
    .replace(/(?<=T\d\d:\d\d)(?=[Z+-])/, ":00");
  if (!iso.includes("T")) return isoDay.safeParse(iso).success ? Date.parse(iso) : Number.NaN;
  // Without a zone, Date.parse would use the machine's.
  return isoTime.safeParse(iso).success ? Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(iso) ? iso : `${iso}Z`) : Number.NaN;
}

/** A `Moment`, as milliseconds. */
export const momentSchema = z
  .unknown()
  .meta({ type: ["string", "number"], description: "An ISO 8601 date or time, or milliseconds since 1970." })
  .transform(millisecondsOf)
  .refine(
    (time) => new Date(time).getUTCFullYear() >= 1 && new Date(time).getUTCFullYear() <= 9999,
    "must be a Date, milliseconds (not seconds) since 1970, or an ISO 8601 time such as 2025-03-02 or 2025-03-02T10:00:00Z",
  );

const ENDS_IN_OFFSET = /(?:Z|:[\d.]+[+-]\d\d:?\d\d)$/i;

/** A date, or a time with no offset, as the `Date` that it means in a zone. Anything else is left for `momentSchema`. */
export function momentIn(moment: unknown, timeZone: string | undefined): unknown {
  if (isUtc(timeZone) || typeof moment !== "string") return moment;
  const wall = millisecondsOf(moment);
  return Number.isNaN(wall) || ENDS_IN_OFFSET.test(moment.trim()) ? moment : new Date(fromWallTime(wall, timeZone));
}

export const isoMoment = momentSchema.transform((time) => new Date(time).toISOString());

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

type Fault = { message: string; params?: { limit: number } };

const TOO_LARGE: Fault = {
  message: `is larger than the limit of ${LIMITS.metadata} characters of JSON. Keep large data elsewhere`,
  params: { limit: LIMITS.metadata },
};
const TOO_DEEP: Fault = {
  message: `is nested deeper than the limit of ${LIMITS.metadataDepth} levels, or holds itself. Flatten it`,
  params: { limit: LIMITS.metadataDepth },
};
const NOT_JSON: Fault = { message: "must be an object of JSON values: text, finite numbers, booleans, null and lists" };

/** Gives up at the first limit passed, so a cycle or a huge object costs no more than a legal one. */
function faultIn(metadata: unknown): Fault | undefined {
  let room: number = LIMITS.metadata;
  const visit = (value: unknown, depth: number): Fault | undefined => {
    room -= typeof value === "string" ? value.length : 1;
    if (room < 0) return TOO_LARGE;
    if (value == null || value instanceof Date || Number.isFinite(value)) return undefined;
    if (typeof value === "string" || typeof value === "boolean") return undefined;
    if (!Array.isArray(value) && !isPlainObject(value)) return NOT_JSON;
    if (depth > LIMITS.metadataDepth) return TOO_DEEP;
    for (const inner of Object.values(value)) {
      const fault = visit(inner, depth + 1);
      if (fault) return fault;
    }
    return undefined;
  };
  if (!isPlainObject(metadata)) return NOT_JSON;
  return visit(metadata, 1) ?? (JSON.stringify(metadata).length > LIMITS.metadata ? TOO_LARGE : undefined);
}

export const metadataSchema = z
  .unknown()
  .meta({ type: "object" })
  .transform((metadata, context): Record<string, Json> => {
    const fault = faultIn(metadata);
    if (!fault) return JSON.parse(JSON.stringify(metadata));
    context.issues.push({ code: "custom", input: metadata, ...fault });
    return z.NEVER;
  });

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

/** The value with these fields read in a zone. Anything but a plain object is left for validation to refuse. */
export function withMomentsIn(timeZone: string | undefined, value: unknown, fields: readonly string[]): unknown {
  if (isUtc(timeZone) || !isPlainObject(value)) return value;
  const present = fields.filter((field) => value[field] !== undefined);
  return { ...value, ...Object.fromEntries(present.map((field) => [field, momentIn(value[field], timeZone)])) };
}

/** Validates a new memory. Fields that say nothing (null, or `pinned: false`) are left out of the draft. */
export function toDraft(memory: unknown, name: string, timeZone?: string): Draft {
  const read = withMomentsIn(timeZone, memory, ["at", "expiresAt", "storedAt"]);
  const fields = Object.entries(validate(draftSchema, read, name));
  return Object.fromEntries(fields.filter(([, value]) => value != null && value !== false)) as Draft;
}
