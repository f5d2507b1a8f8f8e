import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { findDriver } from "./driver.ts";

const SCRIPT = `
  const { driver, path } = require("node:worker_threads").workerData;
  const db = new (require(driver))(path, { fileMustExist: true, timeout: 100 });
  db.pragma("wal_checkpoint(PASSIVE)");
  db.pragma("wal_checkpoint(TRUNCATE)");
  db.close();
`;

/** Copies the write-ahead log into the database. After a bulk write, that is too long a job for the event loop. */
export async function checkpointInThread(path: string): Promise<void> {
  const driver = findDriver()?.folder;
  if (driver === undefined) return;
  try {
    await once(new Worker(SCRIPT, { eval: true, execArgv: [], workerData: { driver, path } }), "exit");
  } catch {
    // The write is already committed, so it must not be reported as failed. The next one copies the log instead.
  }
}
