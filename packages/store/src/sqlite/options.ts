import { functionSchema, type Progress, validate } from "@agent-memlab/core";
import * as z from "zod";
import { cacheBytesSchema } from "../cache-bytes.ts";

export type SqliteOptions = {
  /** A file, which is created if need be, or `":memory:"`. */
  path: string;
  /** About how much memory to spend on the indexes of recent users. 256 MiB by default. */
  cacheBytes?: number;
  /** Counts memories while a file from an earlier release has its index rebuilt. It is not called otherwise. */
  onUpgrade?: Progress;
  /** @deprecated Accepted and ignored: the store loads no SQLite extension. */
  extensionPath?: string;
};

const pathSchema = z
  .string()
  .trim()
  .min(1)
  .refine((path) => !path.includes("\0"), "must not hold NUL")
  // Refused before it can be quoted in an error, password and all.
  .refine((path) => !/^\w\w+:\/\//.test(path), "must be a file, not a URL. For Postgres, use agent-memlab/postgres");

const optionsSchema = z.strictObject({
  path: pathSchema,
  cacheBytes: cacheBytesSchema,
  onUpgrade: functionSchema<Progress>().optional(),
  extensionPath: pathSchema.optional(),
});

export const checkOptions = (options: unknown): z.output<typeof optionsSchema> =>
  validate(optionsSchema, options, "options");
