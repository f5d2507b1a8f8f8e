import type { Memory, Ref, Write, Written } from "@agent-memlab/core";
import { checkUnchanged, count, embedsAlike, expiryOf, saysTheSame, toMemory } from "../drafts.ts";
import { fingerprint } from "../fingerprint.ts";
import { batchesOf, pacedEach } from "../pace.ts";
import { boundToSources, keepsFacts, sourcesFirst } from "../sources.ts";
import type { Connection } from "./connection.ts";
import { advanceLedger } from "./ledgers.ts";
import { eraseSegmentOf, updateSegments } from "./segments.ts";
import { type Position, SessionPositions } from "./session-positions.ts";
import { weightOf } from "./sizes.ts";
import { putTerms } from "./terms.ts";
import { type Account, openAccount, saveAccount } from "./users.ts";
import { type Cell, erase, getJson, paddedSize, putJson, putText } from "./vault.ts";

export type Stored = Position & {
  ref: Ref;
  memoryCell: Cell;
  termsCell: Cell;
  vectorsCell: Cell | null;
  passages: number;
  learnt: 1 | null;
};

const NO_VECTORS = { vectorsCell: null, passages: 0 };

const SELECT_STORED = `
  SELECT ref, session, position, passages, learnt,
         memory_cell AS memoryCell, terms_cell AS termsCell, vectors_cell AS vectorsCell
  FROM memories`;
const BY_ID = `${SELECT_STORED} WHERE user = ? AND fingerprint = ?`;
const BY_REF = `${SELECT_STORED} WHERE user = ? AND ref = ? AND memory_cell IS NOT NULL`;

export const findStored = (db: Connection, { user }: Account, id: string): Stored | undefined =>
  db.get(BY_ID, user, fingerprint(id));

export const findByRef = (db: Connection, { user }: Account, ref: Ref): Stored | undefined => db.get(BY_REF, user, ref);

function findMemory(db: Connection, account: Account, id: string): Memory | undefined {
  const stored = findStored(db, account, id);
  return stored && getJson(db, stored.memoryCell);
}

/** Removes the facts that cite a memory, and counts them. */
function removeFacts(db: Connection, account: Account, { ref }: Stored): number {
  const facts = db.column<Ref>("SELECT fact FROM citations WHERE user = ? AND source = ?", account.user, ref);
  for (const fact of facts) remove(db, account, findByRef(db, account, fact));
  return facts.length;
}

function cite(db: Connection, account: Account, fact: Ref, sources: Memory["sources"] = []): void {
  db.run("DELETE FROM citations WHERE user = ? AND fact = ?", account.user, fact);
  for (const { id } of sources) {
    db.run("INSERT OR IGNORE INTO citations VALUES (?, ?, ?)", account.user, findStored(db, account, id)!.ref, fact);
  }
}

function put(db: Connection, account: Account, positions: SessionPositions, given: Memory): keyof Written {
  const memory = boundToSources(given, (id) => findMemory(db, account, id));
  if (!memory) return "unsourced";
  const id = fingerprint(memory.id);
  const stored = db.get<Stored>(BY_ID, account.user, id);
  const old = stored && getJson<Memory>(db, stored.memoryCell);
  if (old && saysTheSame(old, memory)) return "unchanged";

  const learnt = old && keepsFacts(old, memory) ? stored.learnt : null;
  if (old && !keepsFacts(old, memory)) removeFacts(db, account, stored);
  const kept = old && embedsAlike(old, memory) ? stored : NO_VECTORS;
  if (stored) erase(db, stored.memoryCell, stored.termsCell, kept === stored ? null : stored.vectorsCell);
  if (stored) eraseSegmentOf(db, account, stored.ref);
  const json = JSON.stringify(memory);
  account.tailWeight += weightOf(paddedSize(Buffer.byteLength(json)));
  account.unembedded += Number(kept.vectorsCell === null) - Number(stored?.vectorsCell === null);
  const place = stored && old?.session === memory.session ? stored : positions.next(memory.session);
  const revision = ++account.revision;
  const ref = stored?.ref ?? ++account.lastRef;
  db.run(
    "INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    [account.user, ref, id, place.session, place.position, revision, revision],
    [putText(db, json), putTerms(db, memory.text), kept.vectorsCell, kept.passages, expiryOf(memory) ?? null, learnt],
  );
  if (memory.sources || old?.sources) cite(db, account, ref, memory.sources);
  return stored ? "replaced" : "added";
}

/** Counts the memory, if there is one, and its facts. */
export function remove(db: Connection, account: Account, stored: Stored | undefined): number {
  if (!stored) return 0;
  erase(db, stored.memoryCell, stored.termsCell, stored.vectorsCell);
  eraseSegmentOf(db, account, stored.ref);
  if (stored.vectorsCell === null) account.unembedded--;
  db.run(
    `UPDATE memories
     SET fingerprint = NULL, memory_cell = NULL, terms_cell = NULL, vectors_cell = NULL, passages = 0,
         expires = NULL, learnt = NULL, revision = ?
     WHERE user = ? AND ref = ?`,
    [++account.revision, account.user, stored.ref],
  );
  cite(db, account, stored.ref, []);
  return 1 + removeFacts(db, account, stored);
}

function markLearnt(db: Connection, account: Account, id: string): void {
  const stored = findStored(db, account, id);
  if (!stored || stored.learnt) return;
  eraseSegmentOf(db, account, stored.ref);
  const sql = "UPDATE memories SET learnt = 1, revision = ? WHERE user = ? AND ref = ?";
  db.run(sql, ++account.revision, account.user, stored.ref);
}

/** Updates the index and saves the account. Once a user has no memories, their name and the traces of their old ones go too. */
export async function settle(db: Connection, account: Account, name: string, hasAdded = false): Promise<void> {
  if (hasAdded || db.value("SELECT 1 FROM memories WHERE user = ? AND fingerprint IS NOT NULL", account.user)) {
    account.nameCell ??= putJson(db, name);
    await updateSegments(db, account);
  } else if (account.nameCell !== null) {
    erase(db, account.nameCell);
    const refs = db.column<Ref>("SELECT ref FROM memories WHERE user = ?", account.user);
    await pacedEach(batchesOf(refs, 1000), (batch) => {
      db.run("DELETE FROM memories WHERE user = ? AND ref <= ?", account.user, batch.at(-1));
    });
    db.run("DELETE FROM sessions WHERE user = ?", account.user);
    // Each was erased with its memories.
    db.run("DELETE FROM segments WHERE user = ?", account.user);
    account.nameCell = null;
    account.epoch++;
  }
  saveAccount(db, account);
}

export async function writeMemories(db: Connection, user: string, write: Write): Promise<Written> {
  const account = openAccount(db, user);
  if (write.ledger) advanceLedger(db, account, fingerprint(write.ledger.session), write.ledger);
  if (write.expected)
    await pacedEach(write.expected, (memory) => checkUnchanged(memory, findMemory(db, account, memory.id)));
  if (write.remove) await pacedEach(write.remove, (id) => remove(db, account, findStored(db, account, id)));
  const written = { added: 0, replaced: 0, unchanged: 0 };
  const now = new Date().toISOString();
  const positions = new SessionPositions(db, account);
  await pacedEach(sourcesFirst(write.put), (draft) =>
    count(written, put(db, account, positions, toMemory(draft, now))),
  );
  await positions.save();
  if (write.learnt) await pacedEach(write.learnt, (id) => markLearnt(db, account, id));
  await settle(db, account, user, written.added > 0);
  return written;
}
