import { ANALYSER_ID, MemlabError } from "@agent-memlab/core";
import { checkFormat, FORMAT, MIGRATIONS, SELECT_SETTINGS, type StoreSettings } from "./schema.ts";
import type { Query, Server } from "./server.ts";

/** A connection that may not upgrade the tables reads them as they are. Raise this when a step adds what reads need. */
const OLDEST_READABLE_FORMAT = 1;

/** The steps from format 1 to here change only the settings, so any role that may write can take them. */
const OLDEST_WRITABLE_FORMAT = 2;

/** The number spells "MLAB". One lock serves all schemas, because they share the extension. */
export const LOCK_FOR_MIGRATION = `SELECT pg_advisory_xact_lock(${0x4d4c4142})`;

async function findSettings(query: Query, schema: string): Promise<StoreSettings | undefined> {
  const tables = await query("SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = $2", [
    schema,
    "memlab_settings",
  ]);
  return tables.length === 0 ? undefined : checkFormat((await query<StoreSettings>(SELECT_SETTINGS))[0]!);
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
async function upgrade(query: Query, schema: string): Promise<StoreSettings> {
  // The first step names the type `vector` without its schema. A search_path skips a schema that is closed to the
  // role, as if pgvector were missing, so the cast is there to fail with the true reason.
  await query(`SELECT NULL::pgvector.vector; SET LOCAL search_path = pgvector; ${LOCK_FOR_MIGRATION}`);
  // Another server may have done the work while we waited for the lock.
  const before = await findSettings(query, schema);
  const format = before ? Math.max(before.format, await reachableFormat(query, schema)) : FORMAT;
  for (const step of MIGRATIONS.slice(before?.format, format)) await query(step);
  const [settings] = await query<StoreSettings>(
    "UPDATE memlab_settings SET format = $1, analyser = coalesce($2, analyser) RETURNING *",
    [format, before ? null : ANALYSER_ID],
  );
  return settings!;
}

/** Begins a write that found older tables. The format that it returns holds until the transaction ends. */
export async function holdFormat(query: Query, schema: string, found: number): Promise<StoreSettings> {
  if (found < (await reachableFormat(query, schema))) return upgrade(query, schema);
  // The owner's ALTER either waits for this write, or has been committed by the time the settings are read again.
  // Otherwise a fact could be stored in between, and outlive a source that this write removes.
  const [settings] = await query<StoreSettings>(
    `LOCK TABLE ONLY memlab_memories IN ROW EXCLUSIVE MODE; ${SELECT_SETTINGS}`,
  );
  return checkFormat(settings!);
}

/** `mayOnlyRead` is set when older tables refused even the change of their settings. */
export type Opened = StoreSettings & { mayOnlyRead?: true };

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
