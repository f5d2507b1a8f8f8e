import { MemlabError } from "@agent-memlab/core";
import { LOCK_FOR_MIGRATION } from "./migrate.ts";
import { quoted, type Schemas } from "./qualify.ts";
import type { Query, Server } from "./server.ts";

type SearchPath = {
  /** As it was set, such as `"$user", public`. */
  setting: string;
  /** The schema that `$user` stands for, if there is one. */
  ofUser: string | null;
  /** The schemas on the path that hold a store which the role may read, in order. */
  stores: string[];
};

async function readSearchPath(query: Query): Promise<SearchPath> {
  const [path] = await query<SearchPath>(
    `SELECT current_setting('search_path') AS setting,
            (SELECT current_user::text WHERE current_user = ANY (current_schemas(false))) AS "ofUser",
            ARRAY(SELECT name::text FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (name, place)
                  WHERE name IN (SELECT nspname FROM pg_class AS c JOIN pg_namespace AS n ON n.oid = relnamespace
                                 WHERE relname = ANY ($1) AND has_table_privilege(c.oid, 'SELECT'))
                  ORDER BY place) AS stores`,
    [["memlab_settings", "memlab_memories"]],
  );
  return path!;
}

/** `current_schemas` leaves out a schema that is missing or closed to the role, and so would lead to another app's. */
const namesIn = (setting: string): string[] =>
  Array.from(setting.matchAll(/"((?:[^"]|"")*)"|[^\s,]+/g), ([bare, inQuotes]) =>
    inQuotes === undefined ? bare.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) : inQuotes.replaceAll('""', '"'),
  ).filter((name) => name !== "" && !name.startsWith("pg_"));

/**
 * The first schema that the search_path names. `$user` is there by default and shows no wish for a store of its own,
 * so it gives way to a store in the next.
 */
function firstSchema({ setting, ofUser, stores }: SearchPath): string {
  const names = namesIn(setting);
  const named = names.find((name) => name !== "$user");
  const candidates = [names[0] === "$user" ? ofUser : null, named].filter((name) => name != null);
  const schema = candidates.find((name) => stores.includes(name)) ?? candidates[0];
  if (schema !== undefined) return schema;
  const message = "options.schema is required, because the connection's search_path names no schema.";
  throw new MemlabError("INVALID_INPUT", message, { field: "options.schema" });
}

async function defaultSchema(query: Query): Promise<string> {
  const path = await readSearchPath(query);
  const schema = firstSchema(path);
  const other = path.stores.find((name) => name !== schema);
  // Release 0.1.0 took the first store that it found on the path, so the caller's memories may be in that one.
  if (other !== undefined) {
    process.emitWarning(
      `memlab is using the schema ${quoted(schema)}, and not the store in ${quoted(other)}, which is later on the ` +
        "search_path. Name the one that you mean with the `schema` option, or --schema.",
      { code: "MEMLAB_OTHER_STORE" },
    );
  }
  return schema;
}

type Existing = { hasSchema: boolean; pgvector: string | null; mayUsePublic: boolean };

async function findExisting(query: Query, schema: string): Promise<Existing> {
  const [existing] = await query<Existing>(
    `SELECT EXISTS (SELECT FROM pg_namespace WHERE nspname = $1) AS "hasSchema",
            (SELECT nspname FROM pg_extension JOIN pg_namespace AS n ON n.oid = extnamespace
             WHERE extname = 'vector') AS pgvector,
            EXISTS (SELECT FROM pg_namespace
                    WHERE nspname = 'public' AND has_schema_privilege(oid, 'CREATE')) AS "mayUsePublic"`,
    [schema],
  );
  return existing!;
}

async function createMissing(query: Query, tables: string): Promise<Schemas> {
  const { hasSchema, pgvector, mayUsePublic } = await findExisting(query, tables);
  if (!hasSchema) await query(`CREATE SCHEMA ${quoted(tables)}`);
  // A database has one copy of the extension. Dropping the app's schema that held it would take every app's vectors.
  const home = pgvector ?? (mayUsePublic ? "public" : tables);
  if (pgvector === null) await query(`CREATE EXTENSION vector SCHEMA ${quoted(home)}`);
  return { tables, pgvector: home };
}

/** Finds the store's schema and pgvector's, and creates whichever is missing. */
export async function findSchemas(server: Server, chosen: string | undefined): Promise<Schemas> {
  const tables = chosen ?? (await defaultSchema(server.query));
  const { hasSchema, pgvector } = await findExisting(server.query, tables);
  if (hasSchema && pgvector !== null) return { tables, pgvector };
  const begin = `BEGIN ISOLATION LEVEL READ COMMITTED; ${LOCK_FOR_MIGRATION}`;
  return server.transaction(begin, (query) => createMissing(query, tables));
}
