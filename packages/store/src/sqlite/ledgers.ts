import type { FingerprintedLedger, Ledger } from "@agent-memlab/core";
import { ledgerConflict } from "../errors.ts";
import type { Connection } from "./connection.ts";
import type { Account } from "./users.ts";

// A session is given by its fingerprint, which is all that the file keeps of its name.

export const findLedger = (db: Connection, { user }: Account, session: Buffer): Ledger | undefined =>
  db.get("SELECT version, value FROM ledgers WHERE user = ? AND fingerprint = ?", user, session);

export const listLedgers = (db: Connection, { user }: Account): FingerprintedLedger[] =>
  db.all("SELECT lower(hex(fingerprint)) AS fingerprint, version, value FROM ledgers WHERE user = ? ORDER BY 1", user);

export function advanceLedger(db: Connection, account: Account, session: Buffer, { version, value }: Ledger): void {
  if (version !== (findLedger(db, account, session)?.version ?? 0) + 1) throw ledgerConflict();
  db.run("INSERT OR REPLACE INTO ledgers VALUES (?, ?, ?, ?)", account.user, session, version, value);
}
