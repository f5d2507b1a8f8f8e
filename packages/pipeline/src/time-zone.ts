import { isUtc, timeZoneSchema, validate, withMomentsIn } from "@agent-memlab/core";
import type * as z from "zod";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Validates a call's options. Their `timeZone`, or else the memory's, is filled in, and their times are read in it. */
export function validateInZone<Schema extends z.ZodType>(
  schema: Schema,
  options: unknown,
  memoryZone: string | undefined,
): z.output<Schema> {
  if (!isObject(options)) return validate(schema, options, "options");
  const timeZone =
    options.timeZone === undefined ? memoryZone : validate(timeZoneSchema, options.timeZone, "options.timeZone");
  if (isUtc(timeZone)) return validate(schema, options, "options");

  const filter =
    options.filter === undefined ? {} : { filter: withMomentsIn(timeZone, options.filter, ["from", "to"]) };
  const read = withMomentsIn(timeZone, { ...options, ...filter, timeZone }, ["now", "asOf", "at", "expiresAt"]);
  return validate(schema, read, "options");
}
