import { ANALYSER_ID, type Store } from "@agent-memlab/core";
import { erasingExpired } from "../expiry.ts";
import { fingerprint, parseFingerprint } from "../fingerprint.ts";
import { refBefore, toPage } from "../paging.ts";
import { isFewIds, listByIds } from "./by-id.ts";
import type { Connection } from "./connection.ts";
import { Eraser } from "./eraser.ts";
import { nextExpiry, removeExpired, removeExpiredOf } from "./expiry.ts";
import type { SqliteFile } from "./file.ts";
import { forgetKeys, forgetMemories } from "./forget.ts";
import { advanceLedger, findLedger, listLedgers } from "./ledgers.ts";
import { writeMemories } from "./memories.ts";
import { openFile } from "./open.ts";
import { checkOptions, type SqliteOptions } from "./options.ts";
import { Reader } from "./reader.ts";
import { rebuildIndex } from "./rebuild.ts";
import { checkStillOurs } from "./schema.ts";
import { statsOf } from "./stats.ts";
import { findAccount, openAccount } from "./users.ts";
import { beginReindex, checkEmbedder, endReindex, putVectors, settingsOf, unembedded } from "./vectors.ts";

/** Opens a store in one SQLite file, which several processes may share. */
export async function openSqliteStore(options: SqliteOptions): Promise<Store> {
  const { path, cacheBytes, onUpgrade } = checkOptions(options);
  const file = await openFile(path);
  const eraser = new Eraser(file);
  try {
    if ((await file.read(settingsOf)).analyser !== ANALYSER_ID) await rebuildIndex(file, "stale", onUpgrade);
  } catch (error) {
    await file.close();
    throw error;
  }
  // An earlier process may have ended before it could erase what it forgot.
  await eraser.attempt();
  return storeOn(file, eraser, new Reader(file, cacheBytes));
}

function storeOn(file: SqliteFile, eraser: Eraser, reader: Reader): Promise<Store> {
  const running = new Set<Promise<unknown>>();

  async function write<T>(work: (db: Connection) => T | Promise<T>): Promise<T> {
    const result = await file.write((db) => {
      checkStillOurs(db);
      return work(db);
    });
    await eraser.retryIfPending();
    return result;
  }

  /** Deletes the user's expired memories first, so that `work` need not tell them from the rest. */
  async function change<T>(user: string, work: (db: Connection) => Promise<T>): Promise<T> {
    const [hadExpired, result] = await write(async (db) => [await removeExpiredOf(db, user), await work(db)] as const);
    // No sweep will find them now.
    if (hadExpired) await eraser.finishOrRetry();
    return result;
  }

  /** Makes `close` wait for a call that may yet have bytes to erase. */
  function track<T>(call: Promise<T>): Promise<T> {
    running.add(call);
    return call.finally(() => running.delete(call));
  }

  async function erase(user: string, forget: (db: Connection) => Promise<number>): Promise<number> {
    const count = await change(user, forget);
    await eraser.finish(count);
    return count;
  }

  async function sweep(): Promise<number | undefined> {
    const next = await file.read(nextExpiry);
    if (next === undefined || next > Date.now()) return next;
    await write(removeExpired);
    await eraser.finishOrRetry();
    return file.read(nextExpiry);
  }

  const store: Store = {
    supports: ["expiry", "facts"],

    write: (user, changes) => track(change(user, (db) => writeMemories(db, user, changes))),

    forget: (user, conditions) => track(erase(user, (db) => forgetMemories(db, user, conditions))),

    forgetKeys: (user, keys) => track(erase(user, (db) => forgetKeys(db, user, keys))),

    read: (scope, use) => reader.lend(scope, use),

    async list(scope, { limit, cursor }) {
      const after = refBefore(cursor);
      if (isFewIds(scope)) {
        const found = await file.read((db) => listByIds(db, scope));
        return toPage(
          found.filter(({ ref }) => ref > after),
          limit,
        );
      }
      return reader.lend(scope, async (snapshot) => toPage(await snapshot.after(after, limit + 1), limit));
    },

    speakers: (user) => reader.speakers(user),

    ledger: (user, session) =>
      file.read((db) => {
        const account = findAccount(db, user);
        return account && findLedger(db, account, fingerprint(session));
      }),

    ledgers: (user) =>
      file.read((db) => {
        const account = findAccount(db, user);
        return account ? listLedgers(db, account) : [];
      }),

    putLedger: (user, ledger) =>
      write((db) => advanceLedger(db, openAccount(db, user), parseFingerprint(ledger.fingerprint), ledger)),

    stats: (user) => file.read((db) => statsOf(db, user)),

    checkEmbedder: (embedder) => file.read((db) => void checkEmbedder(db, embedder)),

    unembedded: (user, limit) => file.read((db) => unembedded(db, user, limit)),

    putVectors: (user, embedder, embedded) => write((db) => putVectors(db, user, embedder, embedded)),

    async reindex(embedder, embedAll) {
      if (embedder !== undefined) await write((db) => beginReindex(db, embedder));
      await rebuildIndex(file, "all");
      if (embedder === undefined) return;
      await embedAll();
      await write((db) => endReindex(db, embedder));
    },

    async close() {
      await Promise.allSettled(running);
      await eraser.attempt();
      eraser.stop();
      await file.close();
      reader.clear();
    },
  };
  return erasingExpired(store, sweep);
}
