import type { Conditions, Ref } from "@agent-memlab/core";
import { batchesOf, pacedEach } from "../pace.ts";
import type { Connection } from "./connection.ts";
import { findByRef, findStored, remove, type Stored, settle } from "./memories.ts";
import { sessionNumbers } from "./numbered-scope.ts";
import { findAccount } from "./users.ts";

type Selection = Pick<Conditions, "ids" | "sessions">;

export async function forgetMemories(db: Connection, name: string, { ids, sessions }: Selection): Promise<number> {
  const account = findAccount(db, name);
  if (!account) return 0;
  const { user } = account;
  const chosen = sessions && new Set(sessionNumbers(db, user, sessions));

  let count = 0;
  const forget = (stored: Stored | undefined): void => {
    if (stored && (!chosen || chosen.has(stored.session))) count += remove(db, account, stored);
  };
  if (ids) await pacedEach(ids, (id) => forget(findStored(db, account, id)));
  else {
    const refs = db.column<Ref>(
      `SELECT ref FROM memories WHERE user = :user AND memory_cell IS NOT NULL
       AND (:chosen IS NULL OR session IN (SELECT value FROM json_each(:chosen)))`,
      { user, chosen: chosen ? JSON.stringify([...chosen]) : null },
    );
    await pacedEach(refs, (ref) => forget(findByRef(db, account, ref)));
  }
  await settle(db, account, name);
  return count;
}

/** No index holds keys, so this reads each of the user's memories. */
export async function forgetKeys(db: Connection, name: string, keys: readonly string[]): Promise<number> {
  const account = findAccount(db, name);
  if (!account) return 0;
  const refs = db.column<Ref>("SELECT ref FROM memories WHERE user = ? ORDER BY ref", account.user);
  let count = 0;
  await pacedEach(batchesOf(refs, 1000), (batch) => {
    const values = db.column<Ref>(
      `SELECT ref FROM memories JOIN vault ON cell = memory_cell
       WHERE user = ? AND ref BETWEEN ? AND ? AND CAST(bytes AS TEXT) ->> 'key' IN (SELECT value FROM json_each(?))`,
      [account.user, batch[0], batch.at(-1), JSON.stringify(keys)],
    );
    for (const ref of values) count += remove(db, account, findByRef(db, account, ref));
  });
  await settle(db, account, name);
  return count;
}
