import { unit } from "@agent-memlab/core";
import Database from "better-sqlite3";
import { fingerprint } from "../../src/fingerprint.ts";
import { Connection } from "../../src/sqlite/connection.ts";
import { MIGRATIONS, migrate } from "../../src/sqlite/schema.ts";
import { putBytes, putJson, putText } from "../../src/sqlite/vault.ts";
import { day, range } from "./helpers.ts";

/** A file laid out as the first release did, and too large to keep as a fixture. Gives the memories of its user, "u". */
export function fileOfFormat1(path: string, count: number) {
  const memories = range(count).map((i) => ({ id: `m${i}`, text: `note m${i}`, storedAt: day(1) }));
  const db = new Connection(Database, path);
  db.driver.exec("PRAGMA page_size = 8192; PRAGMA journal_mode = WAL; BEGIN");
  migrate(db, MIGRATIONS.slice(0, 1));
  db.run("UPDATE settings SET analyser = 'older', embedder = 'test', dimensions = 2");
  db.run("INSERT INTO users VALUES (1, ?, ?, ?, 0, 0, ?, 0)", fingerprint("u"), putJson(db, "u"), count, count);
  for (const [i, memory] of memories.entries()) {
    const cells = [putJson(db, memory), putText(db, "older\nstale"), putBytes(db, Buffer.from(unit([1, i]).buffer))];
    const ref = i + 1;
    db.run(
      "INSERT INTO memories VALUES (1, ?, ?, 0, 0, ?, ?, ?, ?, ?, 1)",
      ref,
      fingerprint(memory.id),
      ref,
      ref,
      cells,
    );
  }
  db.driver.exec("COMMIT").close();
  return memories;
}
