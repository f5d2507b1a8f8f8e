import type { Ref } from "@agent-memlab/core";
import { fingerprint } from "../fingerprint.ts";
import { pacedEach } from "../pace.ts";
import type { Connection } from "./connection.ts";
import { findByRef, remove, settle } from "./memories.ts";
import { findAccount } from "./users.ts";
import { type Cell, getJson } from "./vault.ts";

// CROSS JOIN fixes the order, so that only the expired rows are read.
const EXPIRED = "FROM memories INDEXED BY memories_by_expiry CROSS JOIN users USING (user) WHERE expires <= ?";

export const nextExpiry = (db: Connection): number | undefined =>
  db.value<number | null>("SELECT min(expires) FROM memories WHERE expires IS NOT NULL") ?? undefined;

async function removeAll(db: Connection, name: string, refs: readonly Ref[]): Promise<void> {
  const account = findAccount(db, name)!;
  await pacedEach(refs, (ref) => remove(db, account, findByRef(db, account, ref)));
  await settle(db, account, name);
}

/** Says whether the user had any. */
export async function removeExpiredOf(db: Connection, name: string): Promise<boolean> {
  const refs = db.column<Ref>(`SELECT ref ${EXPIRED} AND users.fingerprint = ?`, Date.now(), fingerprint(name));
  if (refs.length > 0) await removeAll(db, name, refs);
  return refs.length > 0;
}

export async function removeExpired(db: Connection): Promise<void> {
  const users = db.tuples<[nameCell: Cell, refs: string]>(
    `SELECT name_cell, json_group_array(ref) ${EXPIRED} GROUP BY user`,
    Date.now(),
  );
  for (const [nameCell, refs] of users) await removeAll(db, getJson(db, nameCell), JSON.parse(refs));
}
