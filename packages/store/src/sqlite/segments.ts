// A user's search index is stored in segments, each for a run of refs, so that a reader need not build it. They hold
// words and vectors, so they are in the vault. Any change to a memory erases its segment in the same transaction, so a
// segment that has cells is exactly right. Readers take what no segment covers from the memories themselves.
import { setImmediate } from "node:timers/promises";
import { ANALYSER_ID, type Ref } from "@agent-memlab/core";
import { pacedEach } from "../pace.ts";
import { Catalog } from "../resident/catalog.ts";
import { toVectorPage } from "../resident/vectors/page.ts";
import type { Connection } from "./connection.ts";
import { applyRow, rowsBetween, vectorsOf } from "./rows.ts";
import { SEGMENT_WEIGHT, STEP, weightOf } from "./sizes.ts";
import { putTable } from "./tables.ts";
import type { Account } from "./users.ts";
import { type Cell, erase } from "./vault.ts";

export type Segment = {
  lastRef: Ref;
  revision: number;
  /** Two releases may be writing to one file. These four are null once it is erased. */
  analyser: string | null;
  rowsCell: Cell | null;
  termsCell: Cell | null;
  vectorsCell: Cell | null;
};

export const isUsable = ({ analyser }: Segment): boolean => analyser === ANALYSER_ID;

/** The one that covers a ref, unless that is in the tail. */
export const segmentOf = (db: Connection, user: number, ref: Ref): Segment | undefined =>
  db.get(
    `SELECT last_ref AS lastRef, revision, analyser, rows_cell AS rowsCell, terms_cell AS termsCell,
            vectors_cell AS vectorsCell
     FROM segments WHERE user = ? AND last_ref >= ? ORDER BY last_ref LIMIT 1`,
    [user, ref],
  );

/** Call it for every memory that changes. */
export function eraseSegmentOf(db: Connection, account: Pick<Account, "user" | "changedSegment">, ref: Ref): void {
  const segment = segmentOf(db, account.user, ref);
  account.changedSegment = segment?.lastRef;
  if (!segment?.rowsCell) return;
  erase(db, segment.rowsCell, segment.termsCell, segment.vectorsCell);
  db.run(
    `UPDATE segments SET analyser = NULL, rows_cell = NULL, terms_cell = NULL, vectors_cell = NULL
     WHERE user = ? AND last_ref = ?`,
    [account.user, segment.lastRef],
  );
}

type Run = { lastRef: Ref; weight: number; isFull: boolean };

/** As many memories after a ref as one segment takes, ending at `end` if they do not fill it. */
export function runAfter(db: Connection, user: number, after: Ref, end: Ref): Run {
  const sizes = db.tuples<[Ref, number]>(
    `SELECT ref, length(bytes) FROM memories JOIN vault ON cell = memory_cell
     WHERE user = ? AND ref > ? AND ref <= ? ORDER BY ref LIMIT ${STEP}`,
    [user, after, end],
  );
  let weight = 0;
  for (const [lastRef, bytes] of sizes) {
    weight += weightOf(bytes);
    if (weight >= SEGMENT_WEIGHT) return { lastRef, weight, isFull: true };
  }
  return { lastRef: end, weight, isFull: false };
}

/** Each step takes some milliseconds, so the event loop runs before it. */
async function paced<T>(step: () => T): Promise<T> {
  await setImmediate();
  return step();
}

export async function buildSegment(db: Connection, { user, revision }: Account, after: Ref, last: Ref): Promise<void> {
  const catalog = new Catalog();
  await pacedEach(await paced(() => rowsBetween(db, user, after, last)), (row) => applyRow(catalog, row));
  const cells = await paced(() => catalog.toTables().map((table) => putTable(db, table)));
  const { slots } = catalog.everyone;
  const page = await paced(() => toVectorPage(slots, vectorsOf(db, catalog, slots)));
  const vectorsCell = page ? await paced(() => putTable(db, page)) : null;
  db.run("INSERT INTO segments VALUES (?, ?, ?, ?, ?, ?, ?)", [user, last, revision, ANALYSER_ID], cells, vectorsCell);
}

/** The last ref of the last segment that ends before a ref. */
export const endBefore = (db: Connection, user: number, ref: Ref): Ref =>
  db.value<Ref | null>("SELECT max(last_ref) FROM segments WHERE user = ? AND last_ref < ?", user, ref) ?? 0;

/** Its memories may have grown to fill several, or may all have gone. */
export async function rebuildSegment(db: Connection, account: Account, end: Ref): Promise<void> {
  db.run("DELETE FROM segments WHERE user = ? AND last_ref = ?", account.user, end);
  for (let after = endBefore(db, account.user, end); after < end; ) {
    const { lastRef, weight } = runAfter(db, account.user, after, end);
    if (weight > 0) await buildSegment(db, account, after, lastRef);
    after = lastRef;
  }
}

/**
 * Ends a write: rebuilds what was erased, and makes segments of the tail while it fills one. The segment that was
 * changed last waits for a write that goes elsewhere, since edits and vectors tend to come in order.
 */
export async function updateSegments(db: Connection, account: Account): Promise<void> {
  const { user, lastRef, changedSegment } = account;
  const sql = "SELECT last_ref FROM segments INDEXED BY segments_erased WHERE user = ? AND rows_cell IS NULL";
  for (const end of db.column<Ref>(sql, user)) if (end !== changedSegment) await rebuildSegment(db, account, end);

  while (account.tailWeight >= SEGMENT_WEIGHT) {
    const after = endBefore(db, user, lastRef + 1);
    const run = runAfter(db, user, after, lastRef);
    if (run.isFull) await buildSegment(db, account, after, run.lastRef);
    else account.tailWeight = run.weight;
  }
}
