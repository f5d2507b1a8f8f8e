import { ANALYSER_ID, MemlabError, type Memory, PROJECT_FIELD } from "@agent-memlab/core";
import { tooNew } from "../errors.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Query, Server } from "./server.ts";

/** A name as it stands in a key. Postgres keeps these sixteen bytes as a uuid. */
export const keyOf = (name: string): string => fingerprint(name).toString("hex");

/** Stands for one top-level field of metadata with one value. jsonb would not do: it cannot hold NUL. */
export const tagOf = (field: [name: string, value: unknown]): string => keyOf(JSON.stringify(field));

/** A tag says that a field has one value. This one says that the project's field has any. */
export const HAS_PROJECT = keyOf(JSON.stringify([PROJECT_FIELD]));

export const tagsOf = (metadata: Memory["metadata"] = {}): string[] => [
  ...Object.entries(metadata).map(tagOf),
  ...(PROJECT_FIELD in metadata ? [HAS_PROJECT] : []),
];

/**
 * Step n takes the tables from format n to n + 1. A step that stores have taken never changes: add another.
 * Every unique key begins with the owner, so each table can be partitioned or sharded by it.
 */
const MIGRATIONS: readonly string[] = [
  `CREATE EXTENSION IF NOT EXISTS vector;

   CREATE TABLE memlab_settings (
     format integer PRIMARY KEY,
     analyser text NOT NULL,
     embedder text,
     dimensions integer,
     reindexing boolean NOT NULL DEFAULT false
   );
   INSERT INTO memlab_settings (format, analyser) VALUES (0, '');

   CREATE TABLE memlab_users (
     owner uuid PRIMARY KEY,
     name text,
     last_ref integer NOT NULL DEFAULT 0,
     last_session integer NOT NULL DEFAULT 0
   );

   CREATE TABLE memlab_sessions (
     owner uuid,
     name uuid,
     session integer NOT NULL,
     last_position integer NOT NULL,
     PRIMARY KEY (owner, name)
   );

   CREATE TABLE memlab_ledgers (
     owner uuid,
     session uuid,
     version integer NOT NULL,
     value text NOT NULL,
     PRIMARY KEY (owner, session)
   );

   CREATE TABLE memlab_memories (
     owner uuid,
     ref integer,
     id uuid NOT NULL,
     session integer NOT NULL,
     position integer NOT NULL,
     time double precision NOT NULL,
     speaker text COLLATE "C",
     key uuid,
     pinned boolean NOT NULL,
     tags uuid[] NOT NULL,
     embedded boolean NOT NULL,
     length integer NOT NULL DEFAULT 0,
     analyser text NOT NULL DEFAULT '',
     memory text NOT NULL, -- JSON, in which NUL is spelled out
     PRIMARY KEY (owner, ref),
     UNIQUE (owner, id)
   );
   CREATE INDEX ON memlab_memories (owner, session, position);
   CREATE INDEX ON memlab_memories (owner, time, ref);
   CREATE INDEX ON memlab_memories (owner, speaker, time, ref) WHERE speaker IS NOT NULL;
   CREATE INDEX ON memlab_memories (owner, key, time, ref) WHERE key IS NOT NULL;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE pinned;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE NOT embedded;

   CREATE TABLE memlab_postings (
     owner uuid,
     term text COLLATE "C",
     ref integer,
     count integer NOT NULL,
     PRIMARY KEY (owner, term, ref)
   );
   CREATE INDEX ON memlab_postings (owner, ref);

   CREATE TABLE memlab_vectors (
     owner uuid,
     ref integer,
     passage integer,
     vector vector NOT NULL,
     PRIMARY KEY (owner, ref, passage)
   );`,

  "-- A ledger's value has a new shape, which a reader of format 1 would misread. Old values are upgraded when read.",

  `ALTER TABLE memlab_memories
     ADD expires double precision,
     ADD sources uuid[],
     ADD learnt boolean NOT NULL DEFAULT false;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE cardinality(sources) > 0;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE NOT learnt;
   CREATE INDEX ON memlab_memories (expires) WHERE expires IS NOT NULL;`,
];

export const FORMAT = MIGRATIONS.length;

/** The first format with the columns for facts and expiry. */
export const FACTS_FORMAT = 3;

export function requireFactsFormat(format: number, wantedBy: string): void {
  if (format >= FACTS_FORMAT) return;
  const message =
    `${wantedBy} needs columns that the Postgres tables lack, and this role may not add them. ` +
    "Open the store once as the tables' owner, with CREATE on their schema, and try again.";
  throw new MemlabError("STORE_UNSUPPORTED", message);
}

/**
 * The condition of the index of facts, which a statement must repeat to use it. `IS NOT NULL` would not do: without
 * statistics the planner takes that to hold for nearly every row, and reads all of the user's memories instead.
 */
export const IS_FACT = "cardinality(sources) > 0";

/** A connection that may not upgrade the tables reads them as they are. Raise this when a step adds what reads need. */
const OLDEST_READABLE_FORMAT = 1;

/** The steps from format 1 to here change only the settings, so any role that may write can take them. */
const OLDEST_WRITABLE_FORMAT = 2;

/** The number spells "MLAB". One lock serves all schemas, because they share the extension. */
export const LOCK_FOR_MIGRATION = `SELECT pg_advisory_xact_lock(${0x4d4c4142})`;

export type Settings = {
  format: number;
  analyser: string;
  embedder: string | null;
  dimensions: number | null;
  reindexing: boolean;
};

export const SELECT_SETTINGS = "SELECT * FROM memlab_settings";

export function checkFormat(settings: Settings): Settings {
  if (settings.format > FORMAT) throw tooNew("The Postgres store", settings.format, FORMAT);
  return settings;
}

async function findSettings(query: Query, schema: string): Promise<Settings | undefined> {
  const tables = await query("SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = $2", [
    schema,
    "memlab_settings",
  ]);
  return tables.length === 0 ? undefined : checkFormat((await query<Settings>(SELECT_SETTINGS))[0]!);
}

/** How far this role can take the tables. Asked of the catalogue, because a refused ALTER would end the transaction. */
async function reachableFormat(query: Query, schema: string): Promise<number> {
  const owned = await query(
    `SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = $2
     AND pg_has_role(tableowner, 'USAGE') AND has_schema_privilege(schemaname, 'CREATE')`,
    [schema, "memlab_memories"],
  );
  return owned.length > 0 ? FORMAT : OLDEST_WRITABLE_FORMAT;
}

/** Goes as far as the role may. Call it in a transaction. */
async function upgrade(query: Query, schema: string): Promise<Settings> {
  // The first step names the type `vector` without its schema. A search_path skips a schema that is closed to the
  // role, as if pgvector were missing, so the cast is there to fail with the true reason.
  await query(`SELECT NULL::pgvector.vector; SET LOCAL search_path = pgvector; ${LOCK_FOR_MIGRATION}`);
  // Another server may have done the work while we waited for the lock.
  const before = await findSettings(query, schema);
  const format = before ? Math.max(before.format, await reachableFormat(query, schema)) : FORMAT;
  for (const step of MIGRATIONS.slice(before?.format, format)) await query(step);
  const [settings] = await query<Settings>(
    "UPDATE memlab_settings SET format = $1, analyser = coalesce($2, analyser) RETURNING *",
    [format, before ? null : ANALYSER_ID],
  );
  return settings!;
}

/** Begins a write that found older tables. The format that it returns holds until the transaction ends. */
export async function holdFormat(query: Query, schema: string, found: number): Promise<Settings> {
  if (found < (await reachableFormat(query, schema))) return upgrade(query, schema);
  // The owner's ALTER either waits for this write, or has been committed by the time the settings are read again.
  // Otherwise a fact could be stored in between, and outlive a source that this write removes.
  const [settings] = await query<Settings>(`LOCK TABLE ONLY memlab_memories IN ROW EXCLUSIVE MODE; ${SELECT_SETTINGS}`);
  return checkFormat(settings!);
}

/** `mayOnlyRead` is set when older tables refused even the change of their settings. */
export type Opened = Settings & { mayOnlyRead?: true };

/** Tables that are up to date take no lock and no right to create anything. */
export async function migrate(server: Server): Promise<Opened> {
  const schema = server.schemas!.tables;
  const found = await findSettings(server.query, schema);
  if (found?.format === FORMAT) return found;
  try {
    return await server.transaction("BEGIN ISOLATION LEVEL READ COMMITTED", (query) => upgrade(query, schema));
  } catch (error) {
    const mayOnlyRead = error instanceof MemlabError && error.code === "STORE_READ_ONLY";
    if (mayOnlyRead && found && found.format >= OLDEST_READABLE_FORMAT) return { ...found, mayOnlyRead };
    throw error;
  }
}
