import { setTimeout } from "node:timers/promises";
import type { Store } from "@agent-memlab/core";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { openSqliteStore } from "../src/index.ts";
import { Catalog } from "../src/resident/catalog.ts";
import { Connection } from "../src/sqlite/connection.ts";
import { marksInFiles, rawBytes } from "./support/files.ts";
import {
  closedAfterTest,
  embed,
  holdersOf,
  listAll,
  listIds,
  openSqlite,
  put,
  range,
  search,
  tempPath,
} from "./support/helpers.ts";
import { noise } from "./support/noise.ts";
import { bundle, start } from "./support/programs.ts";

const u = { user: "u" };
const SEGMENT = 1024;

/** Two segments and a tail of 52. */
async function filled(users = ["u"]) {
  const path = tempPath();
  const store = await openSqlite(path);
  const ids = range(2100).map((i) => `m${i}`);
  for (const user of users) {
    await put(store, user, ...ids.map((id) => ({ id, text: `note ${id}` })));
    await embed(store, user, Object.fromEntries(ids.map((id, i) => [id, [[...noise(i, 32)]]])));
  }
  return { path, store };
}

/** How often a method is called while `work` runs. */
async function callsOf(method: "add" | "addTables", work: () => Promise<unknown>) {
  const spy = vi.spyOn(Catalog.prototype, method);
  await work();
  const calls = spy.mock.calls.length;
  spy.mockRestore();
  return calls;
}

const nearest = async (store: Store, seed: number) =>
  (await search(store, u, { vectors: [noise(seed, 32)], limit: 1 })).nearest[0][0];

test("a new reader indexes only the memories that follow the last segment", async () => {
  const store = await openSqlite((await filled()).path);
  expect(await callsOf("add", async () => expect(await holdersOf(store, u, "m700")).toEqual(["m700"]))).toBe(52);
  expect([await nearest(store, 700), await nearest(store, 2099)]).toEqual(["m700", "m2099"]);
});

test("long memories make a segment sooner", async () => {
  const path = tempPath();
  const writer = await openSqlite(path);
  for (const i of range(25)) await put(writer, "u", { id: `m${i}`, text: "long ".repeat(20_000) });
  const store = await openSqlite(path);
  expect(await callsOf("add", () => store.speakers("u"))).toBe(5);
});

test("edits in one segment rebuild it once, when a write goes elsewhere", async () => {
  const { store } = await filled();
  const edit = (i: number) => put(store, "u", { id: `m${i}`, text: "edited" });
  expect(await callsOf("add", () => Promise.all(range(5).map(edit)))).toBe(0);
  expect(await callsOf("add", () => edit(2099))).toBe(SEGMENT);
});

test("a forgotten memory's words, labels and coded vector leave its segment's bytes", async () => {
  const { path, store } = await filled();
  await put(store, "u", { id: "m5", text: "zq1qz", speaker: "zq2qz", key: "zq3qz", metadata: { zq4qz: "zq5qz" } });
  await embed(store, "u", { m5: [[...noise(5, 32)]] });
  await put(store, "u", { id: "elsewhere", text: "x" });
  const db = new Connection(Database, path);
  const stored = (cell: string) => db.value<Buffer>(`SELECT bytes FROM segments JOIN vault ON cell = ${cell}`);
  expect(`${stored("rows_cell")}${stored("terms_cell")}`.match(/zq\dqz/g)).toHaveLength(5);
  // The mean, which comes first, and on which every code depends.
  const mean = stored("vectors_cell").subarray(300, 350);
  db.driver.close();
  expect(rawBytes(path).includes(mean)).toBe(true);

  await store.forget("u", { ids: ["m5"] });
  expect([marksInFiles(path), rawBytes(path).includes(mean)]).toEqual([[], false]);
});

test("a reader whose segment is rebuilt before it wants the vectors finds them all the same", async () => {
  const { path, store: writer } = await filled();
  const reader = await openSqlite(path);
  await reader.speakers("u");
  await writer.forget("u", { ids: ["m0", "m1500"] });
  await put(writer, "u", { id: "elsewhere", text: "x" });
  expect([await nearest(reader, 1), await nearest(reader, 1501)]).toEqual(["m1", "m1501"]);
  expect(await nearest(reader, 0)).not.toBe("m0");
});

test("a search starts again if a vector that it can see was replaced before it was read", async () => {
  const { path, store: writer } = await filled();
  const reader = await openSqlite(path);
  const refs = await reader.read(u, async (corpus) => {
    await put(writer, "u", { id: "m9", text: "note m9", pinned: true });
    return (await corpus.search({ terms: [], vectors: [noise(9, 32)], slices: [], limit: 1 })).nearest[0];
  });
  expect(refs).toEqual([10]);
});

test("a segment from another analyser is not searched", async () => {
  const { path } = await filled();
  new Database(path).exec("UPDATE segments SET analyser = 'other' WHERE last_ref = 1024").close();
  const store = await openSqlite(path);
  expect(await callsOf("add", async () => expect(await holdersOf(store, u, "m7")).toEqual(["m7"]))).toBe(SEGMENT + 52);
});

test.each([
  [undefined, 0],
  [100_000, 4],
  [0, 4],
])("with cacheBytes of %s, two users who take turns load %i segments again", async (cacheBytes, loads) => {
  const { path } = await filled(["u", "v"]);
  const store = closedAfterTest(await openSqliteStore({ path, cacheBytes }));
  const takeTurns = async () => [await store.speakers("u"), await store.speakers("v")];
  await takeTurns();
  expect(await callsOf("addTables", takeTurns)).toBe(loads);
});

test.each([-1, 1.5, "1 GB"])("cacheBytes of %j is refused", async (cacheBytes) => {
  const opening = openSqliteStore({ path: ":memory:", cacheBytes } as never);
  await expect(opening).rejects.toMatchObject({ code: "INVALID_INPUT", field: "options.cacheBytes" });
});

test("an editor that is killed again and again leaves segments that agree with the memories", async () => {
  const [program, path] = [await bundle("sqlite-editor"), tempPath()];
  const forgotten: string[] = [];
  for (const life of range(5)) {
    const { child, lines, ended } = start(process.execPath, program, path, `${life + 1}000`);
    await vi.waitUntil(() => lines.length > 3, { timeout: 60_000, interval: 5 });
    await setTimeout(23 * life);
    child.kill("SIGKILL");
    await ended;
    forgotten.push(...lines);
    expect(marksInFiles(path).filter((mark) => forgotten.includes(mark))).toEqual([]);

    const store = await openSqlite(path);
    const memories = await listAll(store, u);
    const waiting = (await store.unembedded("u", 100)).memories.map(({ id }) => id);
    const dogs = memories.filter(({ text }) => text.startsWith("dog")).map(({ id }) => id);
    const embedded = dogs.filter((id) => !waiting.includes(id));
    expect(memories).toHaveLength((await store.stats()).users[0].memories);
    expect(await listIds(store, { ...u, ids: dogs })).toEqual(dogs);
    expect(await holdersOf(store, u, "dog")).toEqual(dogs.toSorted());
    expect((await search(store, u, { vectors: [[0, 1]], limit: embedded.length })).nearest[0]).toEqual(embedded);
    await store.close();
  }
  const db = new Connection(Database, path);
  onTestFinished(() => void db.driver.close());
  expect(db.value("SELECT count(rows_cell) FROM segments")).toBeGreaterThan(3);
  expect(db.value("PRAGMA integrity_check")).toBe("ok");
});
