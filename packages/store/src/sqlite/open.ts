import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { MemlabError } from "@agent-memlab/core";
import { loadDriver } from "./driver.ts";
import { explain, fileError } from "./errors.ts";
import { SqliteFile } from "./file.ts";
import { formatOf, MIGRATIONS, migrate } from "./schema.ts";

const SMALLEST_DATABASE = 512;

const SETTINGS = `
  PRAGMA page_size = 8192;      -- Five vectors of 384 dimensions to a page. The default wastes a quarter of each.
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = MEMORY;   -- No text may reach a temporary file, where it could not be erased.
  PRAGMA cache_size = -16000;  -- A million memories have 4 MB of inner pages, and a recall reads as much again.
`;

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    // Root may write to anything, but a file that was marked read-only was marked for a reason.
    return (statSync(path).mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

/** Catches what SQLite would report vaguely, late, or not at all. */
function checkPath(file: string): void {
  const folder = dirname(file);
  if (!existsSync(folder)) {
    const message = `The folder ${folder} does not exist. Create it, or choose another path for the database.`;
    throw new MemlabError("STORE_UNAVAILABLE", message, { file });
  }
  if (!existsSync(file)) {
    if (!isWritable(folder)) throw fileError("STORE_READ_ONLY", file);
    return;
  }
  const found = statSync(file);
  if (!found.isFile()) throw fileError("STORE_UNAVAILABLE", file);
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (found.size > 0 && found.size < SMALLEST_DATABASE) throw fileError("STORE_FOREIGN", file);
  if (!isWritable(file)) throw fileError("STORE_READ_ONLY", file);
}

/** Opens a file in the current format. It writes nothing until it knows that the file is ours. */
export async function openFile(given: string): Promise<SqliteFile> {
  const path = given === ":memory:" ? given : resolve(given);
  if (path !== ":memory:") checkPath(path);
  const driver = await loadDriver();
  let file: SqliteFile | undefined;
  try {
    file = new SqliteFile(driver, path);
    const format = await file.read(formatOf);
    await file.maintain((db) => db.driver.exec(SETTINGS));
    if (format < MIGRATIONS.length) await file.write(migrate);
    return file;
  } catch (error) {
    await file?.close();
    throw explain(error, path);
  }
}
