import type { Conditions, Memory, Ref, Write, Written } from "@agent-memlab/core";
import { embedsAlike, saysTheSame, toMemory } from "../drafts.ts";
import { fingerprint } from "../fingerprint.ts";
import { batchesOf, pacedEach } from "../pace.ts";
import type { Connection } from "./connection.ts";
import { advanceLedger } from "./ledgers.ts";
import { putTerms } from "./terms.ts";
import { type Account, findAccount, openAccount, saveAccount } from "./users.ts";
import { type Cell, erase, getJson, putJson } from "./vault.ts";

type Seat = { session: number; position: number };
type Stored = Seat & { ref: Ref; memoryCell: Cell; termsCell: Cell; vectorsCell: Cell | null; passages: number };

const NO_VECTORS = { vectorsCell: null, passages: 0 };

const SELECT_STORED = `
  SELECT ref, session, position, memory_cell AS memoryCell, terms_cell AS termsCell, vectors_cell AS vectorsCell, passages
  FROM memories`;
const BY_ID = `${SELECT_STORED} WHERE user = ? AND fingerprint = ?`;
const BY_REF = `${SELECT_STORED} WHERE user = ? AND ref = ?`;

export const findStored = (db: Connection, { user }: Account, id: string): Stored | undefined =>
  db.get(BY_ID, user, fingerprint(id));

function nextSeat(db: Connection, account: Account, session: string | undefined): Seat {
  if (session === undefined) return { session: 0, position: 0 };
  const seat = db.get<Seat>(
    `INSERT INTO sessions VALUES (?, ?, ?, 0) ON CONFLICT DO UPDATE SET last_position = last_position + 1
     RETURNING session, last_position AS position`,
    account.user,
    fingerprint(session),
    account.lastSession + 1,
  )!;
  account.lastSession = Math.max(account.lastSession, seat.session);
  return seat;
}

function put(db: Connection, account: Account, memory: Memory): keyof Written {
  const id = fingerprint(memory.id);
  const stored = db.get<Stored>(BY_ID, account.user, id);
  const old = stored && getJson<Memory>(db, stored.memoryCell);
  if (old && saysTheSame(old, memory)) return "unchanged";

  const kept = old && embedsAlike(old, memory) ? stored : NO_VECTORS;
  if (stored) erase(db, stored.memoryCell, stored.termsCell, kept === stored ? null : stored.vectorsCell);
  account.unembedded += Number(kept.vectorsCell === null) - Number(stored?.vectorsCell === null);
  const seat = stored && old?.session === memory.session ? stored : nextSeat(db, account, memory.session);
  const revision = ++account.revision;
  db.run(
    "INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    [account.user, stored?.ref ?? ++account.lastRef, id, seat.session, seat.position, revision, revision],
    [putJson(db, memory), putTerms(db, memory.text), kept.vectorsCell, kept.passages],
  );
  return stored ? "replaced" : "added";
}

function remove(db: Connection, account: Account, stored: Stored): void {
  erase(db, stored.memoryCell, stored.termsCell, stored.vectorsCell);
  if (stored.vectorsCell === null) account.unembedded--;
  db.run(
    `UPDATE memories
     SET fingerprint = NULL, memory_cell = NULL, terms_cell = NULL, vectors_cell = NULL, passages = 0, revision = ?
     WHERE user = ? AND ref = ?`,
    [++account.revision, account.user, stored.ref],
  );
}

/** Saves the account. Once a user has no memories, their name and the traces of their old ones go too. */
async function settle(db: Connection, account: Account, name: string): Promise<void> {
  if (db.value("SELECT 1 FROM memories WHERE user = ? AND fingerprint IS NOT NULL", account.user)) {
    account.nameCell ??= putJson(db, name);
  } else if (account.nameCell !== null) {
    erase(db, account.nameCell);
    const refs = db.column<Ref>("SELECT ref FROM memories WHERE user = ?", account.user);
    await pacedEach(batchesOf(refs, 1000), (batch) => {
      db.run("DELETE FROM memories WHERE user = ? AND ref <= ?", account.user, batch.at(-1));
    });
    db.run("DELETE FROM sessions WHERE user = ?", account.user);
    account.nameCell = null;
    account.epoch++;
  }
  saveAccount(db, account);
}

export async function writeMemories(db: Connection, user: string, write: Write): Promise<Written> {
  const account = openAccount(db, user);
  if (write.ledger) advanceLedger(db, account, fingerprint(write.ledger.session), write.ledger);
  await pacedEach(write.remove ?? [], (id) => {
    const stored = findStored(db, account, id);
    if (stored) remove(db, account, stored);
  });
  const written = { added: 0, replaced: 0, unchanged: 0 };
  const now = new Date().toISOString();
  await pacedEach(write.put, (draft) => written[put(db, account, toMemory(draft, now))]++);
  await settle(db, account, user);
  return written;
}

type Selection = Pick<Conditions, "ids" | "sessions">;

export async function forgetMemories(db: Connection, name: string, { ids, sessions }: Selection): Promise<number> {
  const account = findAccount(db, name);
  if (!account) return 0;
  const { user } = account;
  const numberOf = (session: string): number | undefined =>
    db.value("SELECT session FROM sessions WHERE user = ? AND fingerprint = ?", user, fingerprint(session));
  const chosen = sessions && new Set(sessions.map(numberOf));

  let count = 0;
  const forget = (stored: Stored | undefined): void => {
    if (!stored || (chosen && !chosen.has(stored.session))) return;
    remove(db, account, stored);
    count++;
  };
  if (ids) await pacedEach(ids, (id) => forget(findStored(db, account, id)));
  else {
    const refs = db.column<Ref>(
      `SELECT ref FROM memories WHERE user = :user AND memory_cell IS NOT NULL
       AND (:chosen IS NULL OR session IN (SELECT value FROM json_each(:chosen)))`,
      { user, chosen: chosen ? JSON.stringify([...chosen]) : null },
    );
    await pacedEach(refs, (ref) => forget(db.get(BY_REF, user, ref)));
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
    const values = db.all<Stored>(
      `${SELECT_STORED} JOIN vault ON cell = memory_cell
       WHERE user = ? AND ref BETWEEN ? AND ? AND CAST(bytes AS TEXT) ->> 'key' IN (SELECT value FROM json_each(?))`,
      [account.user, batch[0], batch.at(-1), JSON.stringify(keys)],
    );
    for (const stored of values) remove(db, account, stored);
    count += values.length;
  });
  await settle(db, account, name);
  return count;
}
