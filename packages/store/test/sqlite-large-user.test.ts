import { dot, type Store } from "@agent-memlab/core";
import { expect, test } from "vitest";
import { embed, entriesAround, openSqlite, put, range, search } from "./support/helpers.ts";
import { noise } from "./support/noise.ts";

const u = { user: "u" };

async function filled(vectors: Float32Array[][]) {
  const store = await openSqlite(":memory:");
  await put(store, "u", ...vectors.map((_, i) => ({ id: `${i}`, text: "x", session: `s${i % 2}` })));
  const { memories } = await store.unembedded("u", vectors.length);
  const embedded = memories.map((memory, i) => ({ memory, vectors: vectors[i] }));
  await store.putVectors("u", "test", embedded);
  return store;
}

const nearest = async (store: Store, query: Float32Array, limit: number, filter = {}) =>
  (await search(store, { ...u, ...filter }, { vectors: [query], limit })).nearest[0];

test.each([
  { memories: 6000, passages: 1, dimensions: 384, shift: 0 },
  { memories: 2000, passages: 3, dimensions: 384, shift: 1500 },
  { memories: 3000, passages: 7, dimensions: 100, shift: 0 },
])("the shortcut finds 99 in 100 of the exact top 50: %j", async ({ memories, passages, dimensions, shift }) => {
  const vectors = range(memories).map((i) => range(passages).map((p) => noise(i * passages + p, dimensions, shift)));
  const store = await filled(vectors);
  let found = 0;
  for (const seed of range(10)) {
    const query = noise(30_000 + seed, dimensions, shift);
    const scores = vectors.map((own) => Math.max(...own.map((vector) => dot(query, vector))));
    const exact = range(memories).sort((a, b) => scores[b] - scores[a]);
    const ids = new Set(await nearest(store, query, 50));
    found += exact.slice(0, 50).filter((i) => ids.has(`${i}`)).length;
  }
  expect(found).toBeGreaterThanOrEqual(495);
});

test("the shortcut keeps to the scope, and follows adds, replacements and forgets", async () => {
  const store = await filled(range(3000).map((i) => [noise(i, 1536)]));
  const query = noise(7, 1536);
  expect(await nearest(store, query, 1)).toEqual(["7"]);
  expect((await nearest(store, query, 20, { sessions: ["s0"] })).map((id) => Number(id) % 2)).toEqual(
    Array(20).fill(0),
  );

  await put(store, "u", { id: "7", text: "replaced" }, { id: "new", text: "added" });
  await embed(store, "u", { new: [[...query]], 7: [[...noise(9000, 1536)]] });
  expect(await nearest(store, query, 1)).toEqual(["new"]);
  await store.forget("u", { ids: ["new"] });
  expect((await nearest(store, query, 3)).filter((id) => id === "new" || id === "7")).toEqual([]);
});

test("an entry stays the same object across writes, so rankers can remember things about it", async () => {
  const store = await openSqlite(":memory:");
  await put(store, "u", { id: "a", text: "cat" });
  const [before] = await entriesAround(store, u, "cat", 0);
  await put(store, "u", { id: "b", text: "dog" });
  expect((await entriesAround(store, u, "cat", 0))[0]).toBe(before);
});

test("a large write lets the event loop run", async () => {
  const store = await openSqlite(":memory:");
  let turns = 0;
  const timer = setInterval(() => turns++, 0);
  await put(store, "u", ...range(10_000).map((i) => ({ id: `m${i}`, text: `note ${i}` })));
  clearInterval(timer);
  expect(turns).toBeGreaterThan(1);
});

test("a common word's postings are gathered once, until a write changes them", async () => {
  const store = await openSqlite(":memory:");
  await put(store, "u", ...range(2500).map((i) => ({ id: `m${i}`, text: "cat" })));
  const cats = () =>
    store.read(
      u,
      async (corpus) => (await corpus.search({ terms: ["cat"], vectors: [], slices: [], limit: 1 })).postings[0],
    );
  expect(await cats()).toBe(await cats());
  await store.forget("u", { ids: ["m7"] });
  expect((await cats()).refs).toHaveLength(2499);
});
