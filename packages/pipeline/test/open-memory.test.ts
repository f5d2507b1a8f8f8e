import { LIMITS } from "@agent-memlab/core";
import { openSqliteStore } from "@agent-memlab/store";
import { expect, onTestFinished, test } from "vitest";
import { openMemory, reindex } from "../src/index.ts";

const user = "ann";

async function open(options = { path: ":memory:", embedder: false }) {
  const memory = await openMemory(options);
  onTestFinished(() => memory.close());
  return memory;
}

const listed = async (memory, options) => (await memory.list({ user, ...options })).memories.map(({ text }) => text);
const recalled = async (memory, question, options) =>
  (await memory.recall(question, { user, budget: 200, ...options })).kept.map((hit) => hit.memory.text);

/** An embedder that notes what it is given, and first runs `before`. */
function spy(id, before = () => {}) {
  const seen = [];
  async function embed(texts) {
    await before(seen);
    seen.push(...texts);
    return texts.map((text) => [1, text.length]);
  }
  return { id, embed, seen };
}

test("the same add twice stores nothing new, but a repeat within one add is kept", async () => {
  const memory = await open();
  const batch = [{ text: "Yes" }, { text: "Yes" }, { text: "Pay 50" }, { text: "Pay 500" }];
  expect(await memory.add(batch, { user })).toEqual(await memory.add(batch, { user }));
  expect(await listed(memory)).toEqual(["Yes", "Yes", "Pay 50", "Pay 500"]);
});

test("the same id with new text replaces it", async () => {
  const memory = await open();
  await memory.add({ id: "m", text: "green tea" }, { user });
  await memory.add({ id: "m", text: "black coffee" }, { user });
  expect([await recalled(memory, "tea"), await recalled(memory, "coffee")]).toEqual([[], ["black coffee"]]);
});

test("a key is current by its time, asOf looks back, and forgetting brings the earlier value back", async () => {
  const memory = await open();
  await memory.add({ id: "new", key: "home", text: "lives in Rome", at: "2025-06-01" }, { user });
  await memory.add({ id: "old", key: "home", text: "lives in Paris", at: "2024-06-01" }, { user });
  expect(await recalled(memory, "lives")).toEqual(["lives in Rome"]);
  expect(await recalled(memory, "lives", { asOf: "2025-01-01" })).toEqual(["lives in Paris"]);
  expect(await memory.forget({ user, ids: ["new", "unknown"] })).toBe(1);
  expect(await recalled(memory, "lives")).toEqual(["lives in Paris"]);
});

test("a key that goes back to an earlier value is current again, without ids or times", async () => {
  const memory = await open();
  for (const city of ["Paris", "Rome", "Paris", "Paris", "Rome"]) {
    await memory.add({ key: "home", text: `lives in ${city}` }, { user });
    expect(await recalled(memory, "lives")).toEqual([`lives in ${city}`]);
  }
  expect(await listed(memory)).toHaveLength(4);
});

test("forgetting a key takes its earlier values too", async () => {
  const memory = await open();
  await memory.add([{ key: "home", text: "Paris" }, { key: "home", text: "Rome" }, { text: "tea" }], { user });
  expect(await memory.forget({ user, key: "home" })).toBe(2);
  expect(await listed(memory)).toEqual(["tea"]);
});

test("list filters and pages", async () => {
  const memory = await open();
  const turn = (n) => ({ text: `t${n}`, speaker: n % 2 ? "Bo" : "Ann", at: `2025-01-0${n}`, metadata: { big: n > 2 } });
  await memory.add([1, 2, 3, 4, 5].map(turn), { user });
  expect(await listed(memory, { filter: { speaker: "Bo", metadata: { big: true } } })).toEqual(["t3", "t5"]);
  expect(await listed(memory, { filter: { from: "2025-01-02", to: "2025-01-04" } })).toEqual(["t2", "t3"]);
  const { cursor } = await memory.list({ user, limit: 3 });
  expect(await listed(memory, { cursor })).toEqual(["t4", "t5"]);
});

test("one bad memory is named, and nothing of its batch is stored", async () => {
  const memory = await open();
  const adding = memory.add([{ text: "fine" }, { text: "bad", at: "soon" }], { user });
  await expect(adding).rejects.toMatchObject({ code: "INVALID_INPUT", field: "memories[1].at" });
  expect(await listed(memory)).toEqual([]);
});

test.each([
  ["options.user", (memory) => memory.add({ text: "x" }, { user: "" })],
  ["options.budget", (memory) => memory.recall("x", { user })],
  ["options.filter", (memory) => memory.recall("x", { user, budget: 9, filter: { sesion: "s" } })],
  ["question", (memory) => memory.recall("x".repeat(LIMITS.question + 1), { user, budget: 9 })],
  ["options", (memory) => memory.forget({ user })],
  ["options", (memory) => memory.forget({ user, ids: ["a"], all: true })],
  ["options", () => openMemory({})],
  ["options.embedder", () => openMemory({ path: ":memory:", embedder: { embed() {} } })],
])("bad input names %s", async (field, call) => {
  await expect(call(await open())).rejects.toMatchObject({ name: "MemlabError", field });
});

test("an empty list of ids forgets nothing", async () => {
  const memory = await open();
  await memory.add({ text: "x" }, { user });
  expect(await memory.forget({ user, ids: [] })).toBe(0);
});

test("text is searchable before its vector exists, and an interrupted add carries on where it stopped", async () => {
  const stop = new AbortController();
  const embedder = spy("spy");
  const memory = await open({ path: ":memory:", embedder });
  const notes = Array.from({ length: 300 }, (_, n) => ({ text: `note ${n}` }));
  const adding = memory.add(notes, { user, signal: stop.signal, onProgress: (done) => done > 0 && stop.abort() });
  await expect(adding).rejects.toMatchObject({ name: "AbortError" });
  expect(embedder.seen).not.toContain("note 299");
  expect(await recalled(memory, "299")).toContain("note 299");

  await memory.add(notes, { user });
  expect(embedder.seen.filter((text) => text.startsWith("note"))).toEqual(notes.map(({ text }) => text));
});

test("a memory forgotten while it is being embedded stays gone", async () => {
  const embedder = spy("slow", (seen) => seen.length === 0 && memory.forget({ user, all: true }));
  const memory = await open({ path: ":memory:", embedder });
  await memory.add({ text: "secret" }, { user });
  expect([await listed(memory), await recalled(memory, "secret")]).toEqual([[], []]);
});

test("another embedder is refused until a reindex, and a broken one costs no vectors", async () => {
  const store = await openSqliteStore({ path: ":memory:" });
  onTestFinished(() => store.close());
  const [first, second] = [
    await open({ store, embedder: spy("first") }),
    await open({ store, embedder: spy("second") }),
  ];
  await first.add({ text: "green tea" }, { user });
  await expect(recalled(second, "drink")).rejects.toMatchObject({ code: "EMBEDDER_MISMATCH" });
  await expect(second.add({ text: "x" }, { user })).rejects.toMatchObject({ code: "EMBEDDER_MISMATCH" });

  const broken = spy("broken", () => Promise.reject(new Error("no")));
  await expect(reindex({ store, embedder: broken })).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
  expect(await recalled(first, "drink")).toEqual(["green tea"]);

  await reindex({ store, embedder: spy("second") });
  expect(await recalled(second, "drink")).toEqual(["green tea"]);
});

test("close waits for calls under way, and refuses later ones", async () => {
  const memory = await open({ path: ":memory:", embedder: spy("spy") });
  const adding = memory.add({ id: "m", text: "x" }, { user });
  await memory.close();
  expect(await adding).toEqual(["m"]);
  await expect(memory.list({ user })).rejects.toMatchObject({ code: "STORE_CLOSED" });
});
