import { PLANNER_SETTINGS } from "./lookups.ts";
import { holdFormat } from "./migrate.ts";
import { checkFormat, FORMAT, SELECT_SETTINGS, type StoreSettings } from "./schema.ts";
import type { Query, Server } from "./server.ts";

type Work<T> = (query: Query, settings: StoreSettings) => Promise<T>;

function transact<T>(server: Server, mode: string, work: Work<T>): Promise<T> {
  // The settings come along in the same round trip.
  const begin = `BEGIN ISOLATION LEVEL ${mode}; ${PLANNER_SETTINGS}; ${SELECT_SETTINGS}`;
  return server.transaction(begin, (query, [settings]: StoreSettings[]) => work(query, checkFormat(settings!)));
}

/** Every statement sees the same snapshot. */
export const reading = <T>(server: Server, work: Work<T>): Promise<T> =>
  transact(server, "REPEATABLE READ READ ONLY", work);

/** Writers take turns by locking their user's row, after which each statement sees all that came before. */
export const writing = <T>(server: Server, work: Work<T>): Promise<T> =>
  transact(server, "READ COMMITTED", async (query, settings) =>
    work(query, settings.format < FORMAT ? await holdFormat(query, server.schemas!.tables, settings.format) : settings),
  );

export type Account = { owner: string; lastRef: number; lastSession: number };

/** Rewriting a user's row, even with what it holds, is what tells each process's cache to look for changes. */
export const NEW_VERSION = "last_ref = last_ref";

/** Whoever changes a user's memories or vectors calls this first. */
export async function lockAccount(query: Query, owner: string): Promise<Account | undefined> {
  const [account] = await query<Account>(
    `UPDATE memlab_users SET ${NEW_VERSION} WHERE owner = $1
     RETURNING owner, last_ref AS "lastRef", last_session AS "lastSession"`,
    [owner],
  );
  return account;
}

/** Locks the owner's account, and makes one first if need be. */
export async function openAccount(query: Query, owner: string): Promise<Account> {
  await query("INSERT INTO memlab_users (owner) VALUES ($1) ON CONFLICT DO NOTHING", [owner]);
  return (await lockAccount(query, owner))!;
}
