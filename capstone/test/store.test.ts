import { existsSync } from "node:fs";
import { openMemory } from "agent-memlab";
import { expect, onTestFinished, test } from "vitest";
import { standInFor } from "../parts.ts";
import { solutions } from "../solutions.ts";
import { storeOn } from "../store.ts";

const user = "ann";
const HOMES = [
  { id: "leeds", text: "I live in Leeds", key: "home", at: "2024-01-01" },
  { id: "york", text: "I live in York", key: "home", at: "2024-06-01" },
  { id: "ghent", text: "I live in Ghent", key: "home", at: "2025-01-01" },
];

async function open(openStore) {
  const store = await storeOn(openStore);
  onTestFinished(store.close);
  const memory = await openMemory({ store, embedder: false });
  await memory.add(HOMES, { user });
  const idsOf = (memories) => memories.map(({ id }) => id).sort();
  return {
    memory,
    recalled: async (options) =>
      idsOf((await memory.recall("live", { user, budget: 200, ...options })).kept.map((hit) => hit.memory)),
    listed: async () => idsOf((await memory.list({ user })).memories),
  };
}

/** The solution, with some methods replaced. */
const changed = (change) => (path) => {
  const store = solutions.store(path);
  return { ...store, ...change(store) };
};

const STORES = { "the solution": solutions.store, "the stand-in": await standInFor("store") };

test.each(Object.keys(STORES))(
  "on %s, old values are listed but not recalled, until the new one goes",
  async (name) => {
    const { memory, recalled, listed } = await open(STORES[name]);
    expect(await listed()).toEqual(["ghent", "leeds", "york"]);
    expect(await recalled()).toEqual(["ghent"]);
    expect(await recalled({ asOf: "2024-03-01" })).toEqual(["leeds"]);
    expect(await recalled({ user: "bob" })).toEqual([]);
    expect(await memory.forget({ user, ids: ["ghent"] })).toBe(1);
    expect(await recalled()).toEqual(["york"]);
  },
);

test("the index does not hide what the exercise's store fails to supersede", async () => {
  const hidesNothing = changed((store) => ({
    read: (who) => HOMES.flatMap(({ at }) => store.read(who, new Date(at).toISOString())),
  }));
  expect(await (await open(hidesNothing)).recalled()).toEqual(["ghent", "leeds", "york"]);
});

test("the index does not forget for a store that does not", async () => {
  const { memory, recalled } = await open(changed(() => ({ forget: () => 0 })));
  await memory.forget({ user, ids: ["ghent"] });
  expect(await recalled()).toEqual(["ghent"]);
});

test("a pin, metadata and the lack of a date survive later writes, even two at once", async () => {
  const { memory } = await open(STORES["the stand-in"]);
  const pin = { id: "pin", text: "Call me Annie", pinned: true, metadata: { from: "form" } };
  await Promise.all([memory.add(pin, { user }), memory.add({ text: "I have a cat" }, { user })]);
  await memory.update("york", { text: "I live in Ripon" }, { user });
  expect(await memory.get("pin", { user })).toEqual({ ...pin, storedAt: expect.any(String) });
  expect(await memory.get("york", { user })).toMatchObject({ text: "I live in Ripon" });
});

test("forgetting a key reaches a value that another of the same moment hid", async () => {
  const { memory, listed } = await open(solutions.store);
  await memory.add({ ...HOMES[2], id: "bruges", text: "I live in Bruges" }, { user });
  expect(await memory.forget({ user, key: "home" })).toBe(4);
  expect(await listed()).toEqual([]);
});

test("closing removes the store's file", async () => {
  let file = "";
  const store = await storeOn((path) => {
    file = path;
    return solutions.store(path);
  });
  await store.write(user, { put: [{ id: "cat", text: "I have a cat" }] });
  expect(existsSync(file)).toBe(true);
  await store.close();
  expect(existsSync(file)).toBe(false);
});
