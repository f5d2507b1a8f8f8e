import { readFileSync, statSync } from "node:fs";
import { type Store, unit } from "@agent-memlab/core";
import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { openWithoutSweeps, setClock } from "./support/clock.ts";
import { marksIn, marksInFiles, rawBytes } from "./support/files.ts";
import { day, dayTime, embed, fact, listAll, listIds, openSqlite, put, range, tempPath } from "./support/helpers.ts";

test("after forget, no field, term or vector of the memory is in the files", async () => {
  const path = tempPath();
  const store = await openSqlite(path);
  const names = { id: "the-id", speaker: "Wilhelmina", session: "the-session", key: "the-key" };
  await put(store, "the-user", { ...names, text: "Diagnosed with NARCOLEPSY", metadata: { ward: "Larkspur" } });
  await put(store, "other", { id: "a", text: "stays here" });
  await embed(store, "the-user", { "the-id": [[3, 1, 4, 1, 5]] });
  const vector = Buffer.from(unit([3, 1, 4, 1, 5]).buffer);
  const traces = [...Object.values(names), "the-user", "NARCOLEPSY", "narcolepsi", "Larkspur", vector];
  const found = () => traces.filter((trace) => rawBytes(path).includes(trace));

  expect(found()).toEqual(traces);
  await store.forget("the-user", { ids: ["the-id"] });
  expect(found()).toEqual([]);
  expect(rawBytes(path).includes("stays here")).toBe(true);
});

test("through many adds, replacements, removals and forgets, the files hold exactly the living texts", async () => {
  const id = fc.nat(400).map(String);
  const words = fc.oneof({ arbitrary: fc.nat(40), weight: 20 }, { arbitrary: fc.nat(2500), weight: 1 });
  const round = fc.record({
    user: fc.constantFrom("ann", "bob"),
    drafts: fc.array(fc.record({ id, words }), { maxLength: 150, size: "max" }),
    remove: fc.array(id),
    forget: fc.array(id, { minLength: 1, maxLength: 60, size: "max" }),
  });
  const path = tempPath();
  const store = await openSqlite(path);
  let marks = 0;
  for (const { user, drafts, remove, forget } of fc.sample(round, { seed: 1, numRuns: 60, unbiased: true })) {
    const marked = drafts.map(({ id, words }) => ({ id, text: `zq${marks++}qz `.repeat(words + 2) }));
    await store.write(user, { put: marked, remove });
    await store.forget(user, { ids: forget });

    const living = [await listAll(store, { user: "ann" }), await listAll(store, { user: "bob" })];
    expect(marksInFiles(path)).toEqual(marksIn(JSON.stringify(living)));
  }
  expect(marks).toBeGreaterThan(3000);
});

test("erased space is used again", async () => {
  const path = tempPath();
  const store = await openSqlite(path);
  const sizes: number[] = [];
  for (const round of range(6)) {
    await put(store, "u", ...range(300).map((i) => ({ id: `m${i}`, text: `${round} ${"word ".repeat(i)}` })));
    await store.forget("u", {});
    sizes.push(statSync(path).size);
  }
  expect(sizes.at(-1)).toBeLessThan(1.1 * sizes[0]);
});

test("a recall that is under way does not hold up an erasure, and starts again without the memory", async () => {
  const path = tempPath();
  const store = await openSqlite(path);
  await put(store, "u", { id: "a", text: "zq1qz" }, { id: "b", text: "zq2qz" });
  const entries = await store.read({ user: "u" }, async (corpus) => {
    const { slices } = await corpus.search({ terms: [], vectors: [], slices: [{}], limit: 5 });
    await store.forget("u", { ids: ["a"] });
    return corpus.around(slices[0], 0);
  });
  expect(entries.map(({ memory }) => memory.id)).toEqual(["b"]);
  expect(marksInFiles(path)).toEqual(["zq2qz"]);
});

const ENDINGS: Record<string, (store: Store, path: string) => Promise<unknown>> = {
  "the next write": (store) => put(store, "u", { id: "b", text: "more" }),
  close: (store) => store.close(),
  "the next open": (_store, path) => openSqlite(path),
  "its own accord": (_store, path) => vi.waitUntil(() => statSync(`${path}-wal`).size === 0, { timeout: 30_000 }),
};

test.each(Object.keys(ENDINGS))("an erasure that a reader blocks is reported, and finished by %s", async (ending) => {
  const path = tempPath();
  const store = await openSqlite(path);
  await put(store, "u", { id: "a", text: "zq1qz" });
  const reader = new Database(path).exec("BEGIN; SELECT * FROM vault");

  await expect(store.forget("u", { ids: ["a"] })).rejects.toMatchObject({ code: "ERASURE_PENDING", count: 1 });
  expect(await listIds(store, { user: "u" })).toEqual([]);
  expect(readFileSync(`${path}-wal`).includes("zq1qz")).toBe(true);

  reader.exec("COMMIT");
  await ENDINGS[ending](store, path);
  expect(rawBytes(path).includes("zq1qz")).toBe(false);
  reader.close();
});

/** A source that expires on day 10, its fact, and a memory that stays. Only the last holds `zq0qz`. */
async function withSourceAndFact() {
  const path = tempPath();
  const store = await openWithoutSweeps(() => openSqlite(path));
  const source = { id: "zq1qz", text: "zq2qz zq3qz", session: "s", key: "k", expiresAt: day(10) };
  const learnt = fact("zq4qz", { zq1qz: "zq3qz", stays: "zq0qz" }, { text: "zq5qz", key: "zq6qz" });
  await put(store, "u", { id: "stays", text: "zq0qz" }, source, learnt);
  expect(marksInFiles(path)).toHaveLength(7);
  return { path, store };
}

test.each<[string, (store: Store) => Promise<unknown>]>([
  ["id", (store) => store.forget("u", { ids: ["zq1qz"] })],
  ["session", (store) => store.forget("u", { sessions: ["s"] })],
  ["key", (store) => store.forgetKeys("u", ["k"])],
])("after a source is forgotten by %s, no word or quote of its facts is in the files", async (_, forget) => {
  const { path, store } = await withSourceAndFact();
  await forget(store);
  expect(marksInFiles(path)).toEqual(["zq0qz"]);
});

test.each<[string, (store: Store, path: string) => Promise<unknown>]>([
  ["the next open", (_store, path) => openSqlite(path)],
  ["close", (store) => store.close()],
  ["the user's next write", (store) => put(store, "u", { id: "b", text: "more" })],
  ["a forget that matches nothing", (store) => store.forget("u", { ids: [] })],
])("an expired memory and its facts are erased from the files by %s", async (_, erase) => {
  const { path, store } = await withSourceAndFact();
  setClock(dayTime(10));
  await erase(store, path);
  expect(marksInFiles(path)).toEqual(["zq0qz"]);
});

test("a store that nobody calls erases a memory that has expired", async () => {
  const path = tempPath();
  await put(await openSqlite(path), "zq1qz", { id: "a", text: "zq2qz", expiresAt: day(1) });
  await vi.waitUntil(() => marksInFiles(path).length === 0, { timeout: 60_000 });
});

test("a sweep that a reader blocks fails no call, and is finished once the reader has gone", async () => {
  const { path } = await withSourceAndFact();
  const reader = new Database(path).exec("BEGIN; SELECT * FROM vault");
  setClock(dayTime(10));
  const store = await openSqlite(path);
  expect(marksInFiles(path)).toHaveLength(7);
  reader.exec("COMMIT");
  await put(store, "v", { id: "b", text: "more" });
  expect(marksInFiles(path)).toEqual(["zq0qz"]);
  reader.close();
});
