import { nameSchema, validate } from "@agent-memlab/core";
import * as z from "zod";
import { cacheBytesSchema } from "../cache-bytes.ts";
import type { Pool } from "./pool.ts";

type Shared = {
  /** Holds the store's tables, and is created if need be. Case counts. By default, the first on the search_path. */
  schema?: string;
  /** The most that the process may keep of the users whom it reads often. 256 MiB by default, and 0 keeps nothing. */
  cacheBytes?: number;
};

/** A connection URL, or a `pg.Pool` of your own, which closing the store leaves open. */
export type PostgresOptions = ({ url: string } & Shared) | ({ pool: Pool } & Shared);

// A pg.Client can connect too, but only once.
const isPool = (value: unknown): boolean => typeof value === "object" && value !== null && "totalCount" in value;

const LONGEST_IDENTIFIER = 63;

const schemaName = nameSchema
  // Postgres cuts a longer name short, which could give two apps one schema.
  .refine((name) => Buffer.byteLength(name) <= LONGEST_IDENTIFIER, `must be at most ${LONGEST_IDENTIFIER} bytes long`)
  .refine((name) => !name.startsWith("pg_"), "must not begin with pg_, which Postgres keeps for itself");

const optionsSchema = z
  .strictObject({
    url: z.string().trim().optional(),
    pool: z.custom<Pool>(isPool, "must be a pg.Pool").optional(),
    schema: schemaName.optional(),
    cacheBytes: cacheBytesSchema,
  })
  .refine(({ url, pool }) => (url === undefined) !== (pool === undefined), "must have either url or pool");

export const checkOptions = (options: unknown): z.output<typeof optionsSchema> =>
  validate(optionsSchema, options, "options");
