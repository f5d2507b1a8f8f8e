import type { Embedded, Memory } from "@agent-memlab/core";
import { embedsAlike } from "../drafts.ts";
import { otherDimensions, otherEmbedder } from "../errors.ts";
import { pacedEach } from "../pace.ts";
import type { Connection } from "./connection.ts";
import { findStored } from "./memories.ts";
import { eraseSegmentOf, updateSegments } from "./segments.ts";
import { findAccount, saveAccount } from "./users.ts";
import { type Cell, erase, getAllJson, getJson, putBytes, toBytes } from "./vault.ts";

export type StoreSettings = { analyser: string; embedder: string | null; dimensions: number | null; reindexing: 0 | 1 };

/** Every read asks this, so it comes as an array. */
export function settingsOf(db: Connection): StoreSettings {
  const sql = "SELECT analyser, embedder, dimensions, reindexing FROM settings";
  const [analyser, embedder, dimensions, reindexing] =
    db.tuples<[string, string | null, number | null, 0 | 1]>(sql)[0]!;
  return { analyser, embedder, dimensions, reindexing };
}

/** A store whose vectors have all been forgotten is free to take another embedder's. */
const isCommitted = (db: Connection, { reindexing }: StoreSettings): boolean =>
  reindexing === 1 || db.value("SELECT 1 FROM memories WHERE vectors_cell IS NOT NULL") !== undefined;

export function checkEmbedder(db: Connection, embedder: string): StoreSettings {
  const settings = settingsOf(db);
  if (settings.embedder !== null && settings.embedder !== embedder && isCommitted(db, settings)) {
    throw otherEmbedder(settings.embedder, embedder);
  }
  return settings;
}

function adopt(db: Connection, embedder: string, dimensions: number | null): void {
  db.run("UPDATE settings SET embedder = ?, dimensions = ?", embedder, dimensions);
}

export function unembedded(db: Connection, name: string, limit: number): { memories: Memory[]; total: number } {
  const { user, unembedded } = findAccount(db, name) ?? { user: 0, unembedded: 0 };
  const now = Date.now();
  const cells = db.column<Cell>(
    `SELECT memory_cell FROM memories INDEXED BY memories_unembedded
     WHERE user = ? AND memory_cell IS NOT NULL AND vectors_cell IS NULL AND (expires IS NULL OR expires > ?)
     ORDER BY ref LIMIT ?`,
    [user, now, limit],
  );
  const expired = db.value<number>(
    "SELECT count(*) FROM memories INDEXED BY memories_by_expiry WHERE expires <= ? AND user = ? AND vectors_cell IS NULL",
    [now, user],
  )!;
  return { memories: getAllJson(db, cells), total: unembedded - expired };
}

export async function putVectors(
  db: Connection,
  user: string,
  embedder: string,
  embedded: readonly Embedded[],
): Promise<void> {
  const settings = checkEmbedder(db, embedder);
  const account = findAccount(db, user);
  if (!account) return;
  let dimensions = settings.embedder === embedder ? settings.dimensions : null;

  await pacedEach(embedded, ({ memory, vectors }) => {
    for (const { length } of vectors) {
      dimensions ??= length;
      if (length !== dimensions) throw otherDimensions(dimensions, length);
    }
    const stored = findStored(db, account, memory.id);
    if (!stored || stored.vectorsCell !== null) return;
    if (!embedsAlike(getJson(db, stored.memoryCell), memory)) return;
    account.unembedded--;
    eraseSegmentOf(db, account, stored.ref);
    db.run(
      "UPDATE memories SET vectors_cell = ?, passages = ?, revision = ? WHERE user = ? AND ref = ?",
      [putBytes(db, Buffer.concat(vectors.map(toBytes))), vectors.length, ++account.revision],
      [account.user, stored.ref],
    );
  });
  await updateSegments(db, account);
  saveAccount(db, account);
  if (embedder === settings.embedder && dimensions === settings.dimensions) return;
  adopt(db, embedder, dimensions);
  // A cache may still hold the pages of an earlier embedder's vectors.
  if (settings.embedder !== null) db.run("UPDATE users SET epoch = epoch + 1");
}

/** Drops every vector, unless those that are there come from an unfinished run with this same embedder. */
export async function beginReindex(db: Connection, embedder: string): Promise<void> {
  const settings = settingsOf(db);
  if (settings.reindexing && settings.embedder === embedder) return;
  await pacedEach(embeddedRows(db), ([user, ref, cell]) => {
    erase(db, cell);
    eraseSegmentOf(db, { user }, ref);
    db.run("UPDATE memories SET vectors_cell = NULL, passages = 0 WHERE user = ? AND ref = ?", user, ref);
    db.run("UPDATE users SET unembedded = unembedded + 1 WHERE user = ?", user);
  });
  adopt(db, embedder, null);
  // With no analyser named, the next open rebuilds the segments if this process does not live to.
  db.driver.exec("UPDATE settings SET reindexing = 1, analyser = ''; UPDATE users SET epoch = epoch + 1");
}

function* embeddedRows(db: Connection): Generator<[user: number, ref: number, cell: Cell]> {
  let after: number[] | undefined = [0, 0];
  while (after) {
    const page: [number, number, Cell][] = db.tuples(
      `SELECT user, ref, vectors_cell FROM memories
       WHERE (user, ref) > (?, ?) AND vectors_cell IS NOT NULL ORDER BY user, ref LIMIT 1000`,
      ...after,
    );
    yield* page;
    after = page.at(-1)?.slice(0, 2);
  }
}

export function endReindex(db: Connection, embedder: string): void {
  db.run("UPDATE settings SET reindexing = 0 WHERE embedder = ?", embedder);
}
