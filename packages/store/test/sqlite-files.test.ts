import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ANALYSER_ID } from "@agent-memlab/core";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { openSqliteStore } from "../src/index.ts";
import { Connection } from "../src/sqlite/connection.ts";
import { formatOf, MIGRATIONS, migrate } from "../src/sqlite/schema.ts";
import expected from "./fixtures/format-1.json";
import {
  entriesAround,
  fact,
  holdersOf,
  listAll,
  listIds,
  openSqlite,
  put,
  range,
  search,
  tempFolder,
  tempPath,
} from "./support/helpers.ts";

const u = { user: "u" };
const execute = (path: string, sql: string) => new Database(path).exec(sql).close();

async function savedStore(count = 1) {
  const path = tempPath();
  const store = await openSqlite(path);
  await put(store, "u", ...range(count).map((i) => ({ id: `m${i}`, text: `cats ${i}` })));
  await store.close();
  return path;
}

async function expectRefusedUntouched(path: string, code: string) {
  const before = readFileSync(path);
  await expect(openSqliteStore({ path })).rejects.toMatchObject({ code, message: expect.stringContaining(path) });
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(["memory.db"]);
}

/** Format 2 has the tables of format 1. */
function fileOfFormat(format: number) {
  // Never write this fixture again: it stands for the files that people already have.
  const path = tempPath();
  copyFileSync(new URL("./fixtures/format-1.db", import.meta.url), path);
  if (format !== 1) execute(path, `PRAGMA user_version = ${format}`);
  return path;
}

test.each([1, 2])("a database of format %i opens whole", async (format) => {
  const store = await openSqlite(fileOfFormat(format));
  for (const [user, memories] of Object.entries(expected)) expect(await listAll(store, { user })).toEqual(memories);

  expect((await store.stats()).schema).toBe(4);

  const priya = { user: "priya", asOf: Infinity, embedder: "fixture" };
  expect(await listIds(store, { ...priya, keys: ["employer"] })).toEqual(["job-2"]);
  expect((await search(store, priya, { vectors: [[0, 0, 1]] })).nearest).toEqual([["trip", "job-2"]]);
  expect((await entriesAround(store, priya, "calico", 2)).map(({ position }) => position)).toEqual([0, 2]);
  expect((await store.unembedded("priya", 5)).memories).toMatchObject([{ id: "diet" }]);
  expect(await store.ledger("priya", "march")).toEqual({ version: 1, value: "[]" });
  expect(await store.write("priya", { put: expected.priya })).toMatchObject({ added: 0, replaced: 0 });
  expect(await put(store, "priya", { id: "new", text: "still writable" })).toMatchObject({ added: 1 });
});

test.each([1, 2])("a memory of format %i can be a source, once several stores have migrated it", async (format) => {
  const path = fileOfFormat(format);
  const [store] = await Promise.all(range(3).map(() => openSqlite(path)));
  const [{ id, text }] = expected.priya;
  expect(await listAll(store, { user: "priya", learnt: false })).toEqual(expected.priya);
  await store.write("priya", { put: [fact("fact", { [id]: text })], learnt: [id] });
  expect(await listIds(store, { user: "priya", learnt: true })).toEqual([id]);
  expect(await store.forget("priya", { ids: [id] })).toBe(2);
});

test("a read-only file of an older format is refused, and not migrated", async () => {
  const path = fileOfFormat(1);
  chmodSync(path, 0o444);
  await expectRefusedUntouched(path, "STORE_READ_ONLY");
});

test("a later format's step runs once, on top of what is stored", async () => {
  const db = new Connection(Database, await savedStore());
  const later = [...MIGRATIONS, "ALTER TABLE memories ADD COLUMN colour INTEGER DEFAULT 7"];
  migrate(db, later);
  migrate(db, later);
  expect([formatOf(db, later), db.all("SELECT colour FROM memories")]).toEqual([later.length, [{ colour: 7 }]]);
  db.driver.close();
});

test("terms from another analyser are never searched, and are rebuilt at the next open", async () => {
  const path = await savedStore(600);
  const running = await openSqlite(path);
  const stale = "CAST('older' || char(10) || 'dog' AS BLOB)";
  execute(path, `UPDATE vault SET bytes = ${stale} WHERE cell IN (SELECT terms_cell FROM memories)`);
  execute(path, "UPDATE settings SET analyser = 'older'");
  expect([await holdersOf(running, u, "dog"), (await holdersOf(running, u, "cat")).length]).toEqual([[], 600]);

  expect((await (await openSqlite(path)).stats()).analyser).toBe(ANALYSER_ID);
  expect(new Database(path).prepare(`SELECT * FROM vault WHERE bytes = ${stale}`).all()).toEqual([]);
});

test("a file from a newer release is refused, even if it becomes one while open", async () => {
  const path = await savedStore();
  const store = await openSqlite(path);
  execute(path, "PRAGMA user_version = 999");
  await expect(put(store, "u", { id: "a", text: "x" })).rejects.toMatchObject({ code: "STORE_TOO_NEW" });
  await store.close();
  await expectRefusedUntouched(path, "STORE_TOO_NEW");
});

test.each<[string, (path: string) => unknown]>([
  ["text", (path) => writeFileSync(path, "Dear diary\n".repeat(100))],
  ["one byte", (path) => writeFileSync(path, "x")],
  ["another program's tables", (path) => execute(path, "CREATE TABLE memories (text)")],
  ["another program's log mode", (path) => execute(path, "PRAGMA journal_mode = WAL; CREATE TABLE notes (text)")],
  ["another program's mark", (path) => execute(path, "PRAGMA application_id = 7; PRAGMA user_version = 999")],
])("a file that holds %s is not ours", async (_, make) => {
  const path = tempPath();
  make(path);
  await expectRefusedUntouched(path, "STORE_FOREIGN");
});

test("an empty file becomes a store", async () => {
  const path = tempPath();
  writeFileSync(path, "");
  expect(await put(await openSqlite(path), "u", { id: "a", text: "x" })).toMatchObject({ added: 1 });
});

test("a read-only file is refused", async () => {
  const path = await savedStore();
  chmodSync(path, 0o444);
  await expectRefusedUntouched(path, "STORE_READ_ONLY");
});

test("a file that was cut short is reported as damaged", async () => {
  const path = await savedStore(500);
  truncateSync(path, 100_000);
  await expectRefusedUntouched(path, "STORE_CORRUPT");
});

test.each<[string, (bytes: Buffer, at: number) => unknown]>([
  ["a memory", (bytes, at) => bytes.fill(0, at, at + 20)],
  ["a page", (bytes, at) => bytes.fill(0xff, at - (at % 8192), at - (at % 8192) + 8192)],
])("damage to %s is an error, never a shorter answer", async (_, damage) => {
  const path = await savedStore(500);
  const bytes = readFileSync(path);
  damage(bytes, bytes.indexOf('{"id":"m250"'));
  writeFileSync(path, bytes);
  const store = await openSqlite(path);
  for (const _ of range(2)) await expect(listAll(store, u)).rejects.toMatchObject({ code: "STORE_CORRUPT" });
});

test("a row that is no longer JSON is damage, also where SQLite is the one to parse it", async () => {
  const path = await savedStore();
  execute(path, "UPDATE vault SET bytes = CAST('{oops' AS BLOB) WHERE cell IN (SELECT memory_cell FROM memories)");
  await expect((await openSqlite(path)).stats()).rejects.toMatchObject({ code: "STORE_CORRUPT" });
});

test.each([
  ["no such table: sessions", "ALTER TABLE sessions RENAME TO old_sessions"],
  ["no such function: audit", "CREATE TRIGGER t AFTER INSERT ON sessions BEGIN SELECT audit(); END"],
  ["frozen", "CREATE TRIGGER t BEFORE INSERT ON sessions BEGIN SELECT RAISE(ABORT, 'frozen'); END"],
])("a sound file on which SQLite says %j is not called damaged", async (said, change) => {
  const path = await savedStore();
  execute(path, change);
  const write = put(await openSqlite(path), "u", { id: "a", text: "x", session: "s" });
  await expect(write).rejects.toMatchObject({ code: "STORE_UNAVAILABLE", message: expect.stringContaining(said) });
});

test("a missing folder is named and not made, and a folder is not a database", async () => {
  const folder = join(tempFolder(), "missing");
  const unavailable = { code: "STORE_UNAVAILABLE", message: expect.stringContaining(`${folder} does not exist`) };
  await expect(openSqliteStore({ path: join(folder, "memory.db") })).rejects.toMatchObject(unavailable);
  expect(existsSync(folder)).toBe(false);
  await expect(openSqliteStore({ path: tempFolder() })).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
});

test.each([{ path: "" }, { path: " " }, {}, { path: 3 }, { path: "a\0b" }, { path: "postgres://ann:hunter2@db/x" }])(
  "the options %j are refused",
  async (options) => {
    const refusal = { code: "INVALID_INPUT", field: "options.path", message: expect.not.stringContaining("hunter2") };
    await expect(openSqliteStore(options as never)).rejects.toMatchObject(refusal);
  },
);
