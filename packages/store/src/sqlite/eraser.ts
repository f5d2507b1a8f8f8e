import { setTimeout } from "node:timers/promises";
import { MemlabError } from "@agent-memlab/core";
import type { SqliteFile } from "./file.ts";

const PATIENCE_MS = 2000;
const RETRY_MS = 20;
const BACKGROUND_RETRY_MS = 1000;

/** Zeros reach the database file, and old pages leave its log, only when the log is copied over and emptied. */
export class Eraser {
  readonly #file: SqliteFile;
  /** Runs while forgotten bytes are still in the file or its log. */
  #retries: NodeJS.Timeout | undefined;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  /** Completes the erasure of `count` forgotten memories, or says that it could not yet. */
  async finish(count: number): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (!(await this.attempt())) {
      if (performance.now() > deadline) throw this.#putOff(count);
      await setTimeout(RETRY_MS);
    }
  }

  /** Erases now if it can, and otherwise as soon as it can, for a caller that has nobody to tell. */
  async finishOrRetry(): Promise<void> {
    if (!(await this.attempt())) this.#keepTrying();
  }

  async retryIfPending(): Promise<void> {
    if (this.#retries) await this.attempt();
  }

  /** It fails, without harm, while another connection reads or writes, or when the disk has no room. */
  async attempt(): Promise<boolean> {
    const emptied = await this.#file
      .maintain((db) => db.value("PRAGMA wal_checkpoint(TRUNCATE)") === 0)
      .catch(() => false);
    if (emptied) this.stop();
    return emptied;
  }

  stop(): void {
    clearInterval(this.#retries);
    this.#retries = undefined;
  }

  #keepTrying(): void {
    this.#retries ??= setInterval(() => this.attempt(), BACKGROUND_RETRY_MS).unref();
  }

  #putOff(count: number): MemlabError {
    const { path } = this.#file;
    this.#keepTrying();
    const message =
      `Forgot ${count} ${count === 1 ? "memory" : "memories"}, but the bytes cannot be erased from ${path} while ` +
      "another program is using it or the disk is full. That happens once it is free: at the next write, open or " +
      "close. To be sure, forget again.";
    return new MemlabError("ERASURE_PENDING", message, { count, file: path });
  }
}
