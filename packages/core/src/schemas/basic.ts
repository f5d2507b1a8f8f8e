import * as z from "zod";
import { LIMITS } from "../limits.ts";

/** Checks the length first and stops there, so that oversized input is refused before any work is done on it. */
export const textUpTo = (limit: number, advice: string): z.ZodString =>
  z.string().refine((text) => text.length <= limit, {
    error: `is longer than the limit of ${limit} characters. ${advice}`,
    params: { limit },
    abort: true,
  });

export const notBlank = z.refine<string>((text) => text.trim() !== "", "must not be empty");

/** Databases mend broken text in their own ways, which could turn two names into one. */
export const nameSchema = textUpTo(LIMITS.name, "Use a shorter name")
  .check(notBlank)
  .refine((name) => name.isWellFormed() && !name.includes("\0"), "must not hold NUL or half of a surrogate pair");

export const budgetSchema = z.int().min(0);

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

export const functionSchema = <F>(): z.ZodType<F> =>
  z.custom<F>((value) => typeof value === "function", "must be a function");

/** What `digest` gives. */
export const digestSchema = z.string().regex(/^[0-9a-f]{20}$/, "must be a digest");
