// Makes the index terms and the segments of every user again.
import { setTimeout } from "node:timers/promises";
import { ANALYSER_ID, type Memory, type Progress, type Ref } from "@agent-memlab/core";
import { pacedEach } from "../pace.ts";
import type { Connection } from "./connection.ts";
import type { SqliteFile } from "./file.ts";
import { checkStillOurs } from "./schema.ts";
import { buildSegment, endBefore, eraseSegmentOf, isUsable, rebuildSegment, runAfter, segmentOf } from "./segments.ts";
import { isCurrent, putTerms } from "./terms.ts";
import { type Account, accountFrom, saveAccount } from "./users.ts";
import { type Cell, erase, getJson } from "./vault.ts";

/** `stale` keeps what today's analyser made, and so carries on where an interrupted run stopped. */
type Extent = "all" | "stale";

const TRANSACTION_MS = 50;
/** Long enough for a waiting process to try the lock. */
const PAUSE_MS = 3;

/** Counts the memories. */
async function reanalyse(db: Connection, user: number, after: Ref, last: Ref, extent: Extent): Promise<number> {
  const rows = db.tuples<[ref: Ref, memoryCell: Cell, termsCell: Cell, terms: string]>(
    `SELECT ref, memory_cell, terms_cell, CAST(bytes AS TEXT) FROM memories JOIN vault ON cell = terms_cell
     WHERE user = ? AND ref > ? AND ref <= ?`,
    [user, after, last],
  );
  await pacedEach(rows, ([ref, memoryCell, termsCell, terms]) => {
    if (extent === "stale" && isCurrent(terms)) return;
    erase(db, termsCell);
    const cell = putTerms(db, getJson<Memory>(db, memoryCell).text);
    db.run("UPDATE memories SET terms_cell = ? WHERE user = ? AND ref = ?", cell, user, ref);
  });
  return rows.length;
}

/** Deals with the segment that follows a ref, or with as much of the tail. Gives its last ref and its size. */
async function rebuildAfter(db: Connection, account: Account, after: Ref, extent: Extent): Promise<[Ref, number]> {
  const { user } = account;
  const segment = segmentOf(db, user, after + 1);
  if (segment) {
    const count = await reanalyse(db, user, after, segment.lastRef, extent);
    if (extent === "all" || !isUsable(segment)) {
      eraseSegmentOf(db, account, segment.lastRef);
      await rebuildSegment(db, account, segment.lastRef);
    }
    return [segment.lastRef, count];
  }
  const tail = endBefore(db, user, after + 1);
  const { lastRef, weight, isFull } = runAfter(db, user, tail, account.lastRef);
  const count = await reanalyse(db, user, after, lastRef, extent);
  if (isFull) await buildSegment(db, account, tail, lastRef);
  else saveAccount(db, { ...account, tailWeight: weight });
  return [lastRef, count];
}

/** In short transactions, so that other writers get their turns and a kill loses little. Reads are right throughout. */
export async function rebuildIndex(file: SqliteFile, extent: Extent, onProgress?: Progress): Promise<void> {
  const total = await file.read((db) => db.value<number>("SELECT count(*) FROM memories WHERE fingerprint NOT NULL")!);
  let [user, after, done] = [0, 0, 0];

  /** Says whether it has finished. */
  async function work(db: Connection): Promise<boolean> {
    checkStillOurs(db);
    for (const deadline = performance.now() + TRANSACTION_MS; performance.now() < deadline; ) {
      const account = accountFrom(db, user);
      if (!account) {
        db.run("UPDATE settings SET analyser = ?", ANALYSER_ID);
        return true;
      }
      const [lastRef, count] = await rebuildAfter(db, account, after, extent);
      [user, after] = lastRef < account.lastRef ? [account.user, lastRef] : [account.user + 1, 0];
      done += count;
    }
    return false;
  }

  if (total > 0) onProgress?.(0, total);
  while (!(await file.write(work))) {
    // Other processes may be adding.
    if (done < total) onProgress?.(done, total);
    await setTimeout(PAUSE_MS);
  }
  if (total > 0) onProgress?.(total, total);
}
