import { ANALYSER_ID } from "@agent-memlab/core";
import Database from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { openSqliteStore } from "../src/index.ts";
import { Connection } from "../src/sqlite/connection.ts";
import { fileOfFormat1 } from "./support/format-1.ts";
import { closedAfterTest, holdersOf, listAll, openSqlite, put, search, tempPath } from "./support/helpers.ts";
import { bundle, start } from "./support/programs.ts";

const u = { user: "u" };

function segmentsIn(path: string) {
  const db = new Connection(Database, path);
  const cells = db.column("SELECT rows_cell FROM segments ORDER BY last_ref");
  db.driver.close();
  return cells;
}

test("an upgrade that is killed carries on at the next open, tells its progress, and loses nothing", async () => {
  const path = tempPath();
  const memories = fileOfFormat1(path, 20_000);
  const { ended } = start(process.execPath, await bundle("sqlite-upgrader"), path);
  expect(await ended).toEqual([null, "SIGKILL"]);
  const built = segmentsIn(path);
  expect(built.length).toBeGreaterThan(0);
  expect(built.length).toBeLessThan(19);

  const onUpgrade = vi.fn();
  const store = closedAfterTest(await openSqliteStore({ path, onUpgrade }));
  const reports = onUpgrade.mock.calls;
  expect([reports[0], reports.at(-1)]).toEqual([
    [0, 20_000],
    [20_000, 20_000],
  ]);
  expect(reports.length).toBeGreaterThan(2);
  expect(reports).toEqual(reports.toSorted(([a], [b]) => a - b));
  expect(segmentsIn(path)).toHaveLength(19);
  expect(segmentsIn(path).slice(0, built.length)).toEqual(built);

  expect(await store.stats()).toMatchObject({ schema: 4, analyser: ANALYSER_ID });
  expect(await listAll(store, u)).toEqual(memories);
  expect(await holdersOf(store, u, "m12345")).toEqual(["m12345"]);
  expect((await search(store, u, { vectors: [[1, 0]], limit: 1 })).nearest).toEqual([["m0"]]);
});

test("an upgraded tail becomes a segment when later writes fill it", async () => {
  const path = tempPath();
  fileOfFormat1(path, 1023);
  await put(await openSqlite(path), "u", { id: "last", text: "x" });
  expect(segmentsIn(path)).toHaveLength(1);
});

test("stores that upgrade one file at once build each segment once", async () => {
  const path = tempPath();
  const memories = fileOfFormat1(path, 4200);
  const stores = await Promise.all([openSqlite(path), openSqlite(path)]);
  expect(segmentsIn(path)).toHaveLength(4);
  for (const store of stores) expect(await listAll(store, u)).toEqual(memories);
});

test("neither a new file nor a current one reports an upgrade", async () => {
  const [path, onUpgrade] = [tempPath(), vi.fn()];
  await put(closedAfterTest(await openSqliteStore({ path, onUpgrade })), "u", { id: "a", text: "x" });
  closedAfterTest(await openSqliteStore({ path, onUpgrade }));
  expect(onUpgrade).not.toHaveBeenCalled();
});
