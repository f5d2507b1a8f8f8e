import { embedChecked } from "@agent-memlab/core";
import { openaiChat } from "@agent-memlab/history";
import { expect, onTestFinished, test, vi } from "vitest";
import { openSqlite, range, tempPath } from "../../store/test/support/helpers.ts";
import { bundle, run } from "../../store/test/support/programs.ts";
import { openMemory, reindex } from "../src/index.ts";

const user = "ann";
const notes = (count, name = "note") => range(count).map((n) => ({ id: `${name}${n}`, text: `${name} ${n}` }));
const httpError = (status, message = "failed") => Object.assign(new Error(message), { status });

/** A memory whose embedder first shows each call to `check`, which may throw. */
async function open(check = () => {}) {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const embedder = {
    id: "service",
    check,
    calls: [],
    async embed(texts) {
      embedder.check(texts, embedder.calls.push(texts));
      return texts.map((text) =>
        text.includes("garbled") ? [Number.NaN, 0] : /tea|drink/.test(text) ? [1, 0] : [0, 1],
      );
    },
  };
  const store = await openSqlite(":memory:");
  const memory = await openMemory({ store, embedder });
  const unembedded = async () => (await store.unembedded(user, 5000)).memories.map(({ id }) => id);
  return { memory, store, embedder, unembedded, warn };
}

const refusing =
  (word, error = () => httpError(400)) =>
  (texts) => {
    const text = texts.find((text) => text.includes(word));
    if (text) throw error(text);
  };

test.each([
  [
    "many long documents",
    range(130).map((n) => ({
      text: range(1500)
        .map((i) => `w${n}.${i}`)
        .join(" "),
    })),
  ],
  ["one that is very long", [{ text: range(100_000).join(" "), speaker: "S".repeat(500) }]],
  ["many short ones", notes(1500)],
])("calls are bounded in texts and size, for %s", async (_, memories) => {
  const { memory, embedder, unembedded } = await open();
  await memory.add(memories, { user });
  expect(await unembedded()).toEqual([]);
  expect(Math.max(...embedder.calls.map((texts) => texts.length))).toBeLessThanOrEqual(96);
  expect(Math.max(...embedder.calls.map((texts) => texts.join("").length))).toBeLessThanOrEqual(50_000);
});

test("other callers' texts are bounded too, and come back in order", async () => {
  const embed = vi.fn(async (texts) => texts.map((text) => (Number(text) % 7 ? [1, 0] : [0, 1])));
  const vectors = await embedChecked({ id: "e", embed }, range(200).map(String), "query");
  expect(embed.mock.calls.map(([texts]) => texts.length)).toEqual([96, 96, 8]);
  expect(vectors.map(([, y]) => y)).toEqual(range(200).map((n) => (n % 7 ? 0 : 1)));
});

test.each([
  ["takes ten texts a call", (texts) => texts.length > 10],
  ["fails every other call", (_, call) => call % 2 === 1],
])("an embedder that %s embeds everything", async (_, fails) => {
  const { memory, unembedded, warn } = await open((...call) => {
    if (fails(...call)) throw new Error("no");
  });
  await memory.add(notes(100), { user });
  expect([await unembedded(), warn.mock.calls]).toEqual([[], []]);
});

test.each([
  ["a 400", refusing("taboo")],
  ["a 500", refusing("taboo", () => httpError(500))],
  ["an error that quotes it", refusing("taboo", (text) => new Error(`Cannot embed: ${text}`))],
  ["a vector that is no number", undefined],
])("a text that is refused with %s blocks no other, now or later", async (_, check) => {
  const { memory, embedder, unembedded, warn } = await open(check);
  const bad = { id: "bad", text: `a ${check ? "taboo" : "garbled"} remark on the quota` };
  const onProgress = vi.fn();
  await memory.add([...notes(30), bad, ...notes(100, "more")], { user, onProgress });
  expect(onProgress).toHaveBeenLastCalledWith(131, 131);
  expect(warn.mock.calls).toMatchObject([[expect.stringContaining('"bad"'), { code: "MEMLAB_TEXT_REFUSED" }]]);

  await memory.record([{ role: "user", content: "Hello there" }], { user, session: "s", format: openaiChat });
  embedder.calls = [];
  await memory.add({ text: "green tea" }, { user });
  expect([await unembedded(), embedder.calls]).toEqual([["bad"], [["green tea"]]]);
  expect((await memory.recall("remark", { user, budget: 30 })).text).toContain(bad.text);
});

test("more refused memories than one fetch holds do not hide those behind them", async () => {
  const { memory, unembedded } = await open(refusing("taboo"));
  await memory.add(notes(1100, "taboo"), { user });
  for (const name of ["second", "third"]) await memory.add(notes(1, name), { user });
  expect(await unembedded()).toEqual(notes(1100, "taboo").map(({ id }) => id));
});

test("a refused passage does not cost its memory the others", async () => {
  const { memory, unembedded, warn } = await open(refusing("taboo"));
  await memory.add([{ id: "long", text: `taboo ${"filler ".repeat(200)} tea` }, ...notes(3)], { user });
  const { kept } = await memory.recall("Which drink?", { user, budget: 500, minSimilarity: 0.9 });
  expect([kept.map((hit) => hit.memory.id), await unembedded(), warn.mock.calls.length]).toEqual([["long"], [], 1]);
});

test.each([
  ["the next add", 1, ({ memory }) => memory.add([], { user })],
  ["an add that rewords it", 2, ({ memory }) => memory.add({ id: "bad", text: "polite" }, { user })],
  [
    "an add with a new embedder object",
    2,
    async ({ store, embedder }) => (await openMemory({ store, embedder: { ...embedder } })).add([], { user }),
  ],
  ["a reindex", 2, ({ store, embedder }) => reindex({ store, embedder })],
])("a refusal is not for good: %s embeds the memory", async (_, refusals, retry) => {
  const opened = await open(refusing("taboo"));
  for (const _ of range(refusals)) await opened.memory.add({ id: "bad", text: "taboo" }, { user });
  opened.embedder.check = () => {};
  await retry(opened);
  expect(await opened.unembedded()).toEqual([]);
});

test.each([
  ["is down", 2, refusing("", () => new TypeError("fetch failed"))],
  ["rejects the key", 2, refusing("", () => httpError(401))],
  ["has room for a test, but says 429", 1, refusing("note", () => httpError(429))],
  ["says so in words", 1, refusing("note", () => new Error("Rate limit reached for tokens per minute"))],
  ["says so in a response", 1, refusing("note", () => ({ response: { status: 429 } }))],
])("an embedder that %s is an error after %i calls, and no text is blamed", async (_, calls, check) => {
  const { memory, embedder, unembedded, warn } = await open(check);
  for (const _ of range(3)) {
    await expect(memory.add(notes(200), { user })).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
  }
  expect(embedder.calls).toHaveLength(3 * calls);
  embedder.check = () => {};
  await memory.add([], { user });
  expect([await unembedded(), warn.mock.calls]).toEqual([[], []]);
});

test("an outage that begins during the search for a refused text is an error too", async () => {
  const { memory, warn } = await open((texts, call) => refusing(call > 4 ? "" : "note 0")(texts));
  await expect(memory.add(notes(50), { user })).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
  expect(warn).not.toHaveBeenCalled();
});

test("an embedder that returns one vector whatever it is given is an error", async () => {
  const memory = await openMemory({
    store: await openSqlite(":memory:"),
    embedder: { id: "e", embed: async () => [[1]] },
  });
  await expect(memory.add(notes(3), { user })).rejects.toThrow(/1 vectors for 3 texts/);
});

test.skipIf(process.platform === "win32")("a disk that fills with vectors says that the text is stored", async () => {
  const [program, path] = [await bundle("wide-vectors"), tempPath()];
  const [said] = await run("bash", "-c", 'ulimit -f 1000 && exec "$@"', "bash", process.execPath, program, path);
  expect(said).toMatch(/^STORE_FULL: .*the disk is full.*The text is stored/);
  expect(said).not.toContain("Nothing was changed");
  expect((await (await openSqlite(path)).stats()).users).toMatchObject([{ memories: 50, unembedded: 50 }]);
});
