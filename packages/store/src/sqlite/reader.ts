import { setImmediate } from "node:timers/promises";
import type { ReadScope } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";
import type { Connection } from "./connection.ts";
import { fileError } from "./errors.ts";
import type { SqliteFile } from "./file.ts";
import { Replica } from "./replica.ts";
import { Overtaken, Snapshot } from "./snapshot.ts";
import { findAccount, versionOf } from "./users.ts";
import { checkEmbedder, settingsOf } from "./vectors.ts";

const ATTEMPTS = 10;

/** Lends up-to-date snapshots, and keeps replicas of the users who were read most recently. */
export class Reader {
  readonly #file: SqliteFile;
  readonly #replicas: LRUCache<string, Replica>;

  constructor(file: SqliteFile, cacheBytes: number) {
    this.#file = file;
    // The library takes 0 for no bound.
    const maxSize = Math.max(1, cacheBytes);
    this.#replicas = new LRUCache({
      maxSize,
      // A user too large for the cache is kept all the same, or each recall would load them again.
      sizeCalculation: (replica) => Math.min(replica.bytes, Math.ceil(0.75 * maxSize)),
    });
  }

  speakers(user: string): Promise<readonly string[]> {
    return this.#whenCurrent(user, (_db, replica) => replica.catalog.speakers(Date.now()));
  }

  async lend<T>(scope: ReadScope, use: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const [replica, snapshot] = await this.#whenCurrent(scope.user, (db, replica) => {
        const { dimensions } = scope.embedder === undefined ? settingsOf(db) : checkEmbedder(db, scope.embedder);
        return [replica, new Snapshot(this.#file, replica, replica.view(db, scope), dimensions ?? 0)] as const;
      });
      const bytesBefore = replica.bytes;
      try {
        return await use(snapshot);
      } catch (error) {
        if (!(error instanceof Overtaken && error.snapshot === snapshot)) throw error;
      } finally {
        const hasGrown = replica.bytes !== bytesBefore && this.#replicas.peek(scope.user) === replica;
        if (hasGrown) this.#weigh(scope.user, replica);
      }
    }
    throw fileError("STORE_BUSY", this.#file.path);
  }

  clear(): void {
    this.#replicas.clear();
  }

  /** Calls `take` at a moment when the user's replica matches the file. */
  async #whenCurrent<T>(name: string, take: (db: Connection, replica: Replica) => T): Promise<T> {
    // Held here too, so that loading a large user gets somewhere even if others push them out of the cache.
    let replica: Replica | undefined;
    for (;;) {
      const current = await this.#file.read((db) => {
        replica = this.#replicas.get(name) ?? replica;
        // A user keeps their number for good. Until they have one, it is 0.
        const version = versionOf(db, replica?.origin.user || (findAccount(db, name)?.user ?? 0));
        if (!replica?.canFollow(version)) replica = new Replica(version, this.#replicas.maxSize / 4);
        const isWeighed = replica.isAt(version.revision) && this.#replicas.has(name);
        const caughtUp = replica.catchUp(db, version.revision);
        if (!isWeighed && version.user !== 0) this.#weigh(name, replica);
        return caughtUp && { taken: take(db, replica) };
      });
      if (current) return current.taken;
      await setImmediate();
    }
  }

  /** The cache measures a value only as it goes in. */
  #weigh(name: string, replica: Replica): void {
    this.#replicas.delete(name);
    this.#replicas.set(name, replica);
  }
}
