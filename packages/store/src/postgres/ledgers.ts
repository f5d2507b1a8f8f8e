import type { FingerprintedLedger, Ledger } from "@agent-memlab/core";
import { ledgerConflict } from "../errors.ts";
import { keyOf } from "./keys.ts";
import type { Query } from "./server.ts";

export async function findLedger(query: Query, user: string, session: string): Promise<Ledger | undefined> {
  const sql = "SELECT version, value FROM memlab_ledgers WHERE owner = $1 AND session = $2";
  return (await query<Ledger>(sql, [keyOf(user), keyOf(session)]))[0];
}

export const listLedgers = (query: Query, user: string): Promise<FingerprintedLedger[]> =>
  query(
    `SELECT replace(session::text, '-', '') AS fingerprint, version, value
     FROM memlab_ledgers WHERE owner = $1 ORDER BY session`,
    [keyOf(user)],
  );

/** Call it with the owner's account locked. `session` is the key of the session's name. */
export async function advanceLedger(query: Query, owner: string, session: string, ledger: Ledger): Promise<void> {
  const advanced = await query(
    `INSERT INTO memlab_ledgers SELECT $1, $2, $3, $4
     WHERE $3 = 1 + coalesce((SELECT version FROM memlab_ledgers WHERE owner = $1 AND session = $2), 0)
     ON CONFLICT (owner, session) DO UPDATE SET version = $3, value = $4 RETURNING version`,
    [owner, session, ledger.version, ledger.value],
  );
  if (advanced.length === 0) throw ledgerConflict();
}
