import * as z from "zod";

/** The option `cacheBytes`, which both stores take. */
export const cacheBytesSchema = z
  .int()
  .min(0)
  .default(256 * 2 ** 20);
