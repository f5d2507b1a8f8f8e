import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

const SCRIPT = `
  const { driver, path } = require("node:worker_threads").workerData;
  const db = new (require(driver))(path, { fileMustExist: true, timeout: 100 });
  db.pragma("wal_checkpoint(PASSIVE)");
  db.pragma("wal_checkpoint(TRUNCATE)");
  db.close();
`;

/** Copies the write-ahead log into the database. After a bulk write, that is too long a job for the event loop. */
export async function checkpointInThread(path: string): Promise<void> {
  try {
    const driver = createRequire(import.meta.url).resolve("better-sqlite3");
    await once(new Worker(SCRIPT, { eval: true, execArgv: [], workerData: { driver, path } }), "exit");
  } catch {
    // The write is already committed, so it must not be reported as failed. The next one copies the log instead.
  }
}
