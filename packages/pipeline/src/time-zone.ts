import { isUtc, momentIn, timeZoneSchema, validate } from "@agent-memlab/core";
import type * as z from "zod";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function withMomentsIn(timeZone: string, given: Record<string, unknown>, fields: string[]): Record<string, unknown> {
  const present = fields.filter((field) => given[field] !== undefined);
  return { ...given, ...Object.fromEntries(present.map((field) => [field, momentIn(given[field], timeZone)])) };
}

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

  const read = withMomentsIn(timeZone, options, ["now", "asOf"]);
  if (isObject(read.filter)) read.filter = withMomentsIn(timeZone, read.filter, ["from", "to"]);
  return validate(schema, { ...read, timeZone }, "options");
}
