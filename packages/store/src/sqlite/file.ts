import { setTimeout } from "node:timers/promises";
import { MemlabError } from "@agent-memlab/core";
import { storeClosed } from "../errors.ts";
import { TaskQueue } from "../task-queue.ts";
import { checkpointInThread } from "./checkpoint.ts";
import { Connection } from "./connection.ts";
import type { Driver } from "./driver.ts";
import { explain } from "./errors.ts";

const LOCK_WAIT_MS = 30_000;
const CHECKPOINT_PAGES = 256;
/** A transaction that ran for longer may have left a log that takes a while to copy. */
const LONG_WRITE_MS = 100;

/** Takes turns on one database, within this process and with others, and never blocks while it waits. */
export class SqliteFile {
  readonly path: string;
  readonly #driver: Driver;
  readonly #main: Connection;
  /** Serves reads while the main connection is in the middle of a write. */
  #spare: Connection | undefined;
  #checkpointPages: number | undefined;
  readonly #writes = new TaskQueue();

  constructor(driver: Driver, path: string) {
    this.path = path;
    this.#driver = driver;
    this.#main = new Connection(driver, path);
  }

  /** Runs `work` on one committed state. */
  async read<T>(work: (db: Connection) => T): Promise<T> {
    // No second connection can reach a database in memory.
    while (this.#main.driver.memory && this.#main.driver.inTransaction) await this.#writes.settled;
    return this.#whenUnlocked(() => {
      if (this.#main.driver.inTransaction) this.#spare ??= new Connection(this.#driver, this.path);
      const db = this.#main.driver.inTransaction ? this.#spare! : this.#main;
      db.run("BEGIN");
      try {
        return work(db);
      } finally {
        if (db.driver.inTransaction) db.run("ROLLBACK");
      }
    });
  }

  /** Runs `work` in one transaction, which may span awaits. */
  write<T>(work: (db: Connection) => T | Promise<T>): Promise<T> {
    const db = this.#main;
    return this.#writes.run(async () => {
      // Locking at once: a transaction that reads first may find that it can no longer write.
      await this.#whenUnlocked(() => db.run("BEGIN IMMEDIATE"));
      const started = performance.now();
      try {
        const result = await work(db);
        const long = !db.driver.memory && performance.now() - started > LONG_WRITE_MS;
        this.#checkpointEvery(long ? 0 : CHECKPOINT_PAGES);
        db.run("COMMIT");
        if (long) await checkpointInThread(this.path);
        return result;
      } catch (error) {
        if (db.driver.inTransaction) db.run("ROLLBACK");
        throw explain(error, this.path);
      }
    });
  }

  /** Runs `work` between writes and outside any transaction, as some pragmas require. */
  maintain<T>(work: (db: Connection) => T): Promise<T> {
    return this.#writes.run(() => this.#whenUnlocked(() => work(this.#main)));
  }

  /** Lets the writes that were already asked for finish. */
  close(): Promise<void> {
    return this.#writes.run(async () => {
      this.#spare?.driver.close();
      this.#main.driver.close();
    });
  }

  /** A pragma is compiled each time that it runs, which is a good part of a short write. */
  #checkpointEvery(pages: number): void {
    if (pages !== this.#checkpointPages) this.#main.driver.exec(`PRAGMA wal_autocheckpoint = ${pages}`);
    this.#checkpointPages = pages;
  }

  async #whenUnlocked<T>(attempt: () => T): Promise<T> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    while (this.#main.driver.open) {
      try {
        return attempt();
      } catch (cause) {
        const error = explain(cause, this.path);
        const locked = error instanceof MemlabError && error.code === "STORE_BUSY";
        if (!locked || performance.now() > deadline) throw error;
      }
      // At random, so that processes that collided do not collide again.
      await setTimeout(1 + 4 * Math.random());
    }
    throw storeClosed();
  }
}
