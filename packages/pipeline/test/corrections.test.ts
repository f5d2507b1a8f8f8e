import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { arrayStore } from "../../../compat/0.1.0/array-store.ts";
import { day, tempPath } from "../../store/test/support/helpers.ts";
import { ann, chat, open } from "./chat/chat.ts";
import { learning, onBothStores, user } from "./facts/person.ts";

onBothStores("corrections", (newStore) => {
  const opened = async (options) => learning({ store: await newStore(), ...options });

  test("update changes what is given, removes what is null, and keeps the rest", async () => {
    const { memory, recall } = await opened({ timeZone: "Asia/Tokyo" });
    await memory.add({ id: "a", text: "Drinks tea", key: "drink", pinned: true, metadata: { app: "x" } }, { user });
    const { storedAt } = await memory.get("a", { user });
    const now = await memory.update(
      "a",
      { text: "Drinks cocoa", pinned: null, key: undefined, at: "2025-01-02" },
      { user },
    );
    expect(now).toEqual({
      id: "a",
      text: "Drinks cocoa",
      key: "drink",
      metadata: { app: "x" },
      at: "2025-01-01T15:00:00.000Z",
      storedAt,
    });
    expect(await memory.get("a", { user })).toEqual(now);
    expect([await recall("cocoa"), await recall("tea")]).toEqual([expect.stringContaining("cocoa"), ""]);
  });

  test("get and update reach no other user, and update makes nothing new", async () => {
    const { memory } = await opened();
    await memory.add({ id: "a", text: "Drinks tea" }, { user: "bob" });
    expect(await memory.get("a", { user })).toBeUndefined();
    await expect(memory.update("a", { text: "x" }, { user })).rejects.toMatchObject({ code: "NOT_FOUND" });
    for (const [patch, field] of [
      [{ text: null }, "patch.text"],
      [{ id: "b" }, "patch"],
      [{ at: "soon" }, "patch.at"],
    ]) {
      await expect(memory.update("a", patch, { user: "bob" })).rejects.toMatchObject({ code: "INVALID_INPUT", field });
    }
  });

  test("an update undoes neither another update nor a forget that came between its read and its write", async () => {
    const store = await newStore();
    const between = vi.fn(async () => {});
    const { memory: other } = await learning({ store });
    const { memory } = await learning({
      store: { ...store, write: (...args) => between().then(() => store.write(...args)) },
    });
    await other.add({ id: "a", text: "Drinks tea" }, { user });
    between.mockImplementationOnce(() => other.update("a", { pinned: true }, { user }));
    expect(await memory.update("a", { text: "Drinks cocoa" }, { user })).toMatchObject({
      text: "Drinks cocoa",
      pinned: true,
    });
    between.mockImplementationOnce(() => other.forget({ user, ids: ["a"] }));
    await expect(memory.update("a", { pinned: false }, { user })).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("record does not put back the old words of a corrected turn", async () => {
    const { memory, texts, idOf } = await opened();
    await memory.record(chat("My code is 1234.", "Noted."), ann);
    await memory.update(await idOf("1234"), { text: "My code is 9999." }, { user });
    await memory.record(chat("My code is 1234.", "Noted.", "Bye."), ann);
    expect(await texts()).toEqual(["My code is 9999.", "Noted.", "Bye."]);
  });

  test("a memory is hidden from the moment that it expires", async () => {
    const { memory, recall, texts } = await opened();
    const expiresAt = Date.now() + 3_600_000;
    await memory.add(
      [{ id: "a", text: "The door code is 4417", pinned: true, expiresAt }, { text: "The door sticks" }],
      { user },
    );
    expect(await recall("door")).toContain("4417");
    vi.useFakeTimers({ toFake: ["Date"], now: expiresAt });
    onTestFinished(() => void vi.useRealTimers());
    expect(await recall("door", { asOf: expiresAt - 1 })).not.toContain("4417");
    expect([await texts(), await memory.get("a", { user })]).toEqual([["The door sticks"], undefined]);
    expect(await memory.find("4417", { user })).toEqual([]);
  });

  test("a filter forgets just what list shows for it, and record does not bring that back", async () => {
    const { memory, texts, learn } = await opened();
    const messages = chat("I live in Oslo.", "Noted.", "I work at Acme.", "Good.");
    await memory.record(messages.slice(0, 2), { ...ann, at: day(1), metadata: { app: "mail" } });
    await memory.record(messages, { ...ann, at: day(5), metadata: { app: "web" } });
    await learn();
    expect(await memory.forget({ user, filter: { metadata: { app: "mail" }, from: day(2) } })).toBe(0);
    expect(await memory.forget({ user, filter: { session: [] } })).toBe(0);
    expect(await memory.forget({ user, filter: { metadata: { app: "mail" } } })).toBe(3);
    expect(await memory.forget({ user, filter: { speaker: "assistant", from: day(5) } })).toBe(1);
    await memory.record([...messages, ...chat("Bye.")], ann);
    expect(await texts()).toEqual(["I work at Acme.", "Works at Acme.", "Bye."]);
  });

  test("a fact that is added by hand must be traceable too, or nothing is stored", async () => {
    const { memory, texts } = await opened();
    const both = (quote) => [
      { id: "t", text: "I live in Oslo." },
      { text: "Lives in Oslo.", sources: [{ id: "t", quote }] },
    ];
    await expect(memory.add(both("in Rome"), { user })).rejects.toMatchObject({ field: "memories[1].sources" });
    expect(await texts()).toEqual([]);
    await memory.add(both("in Oslo"), { user });
    expect(await memory.forget({ user, ids: ["t"] })).toBe(2);
  });
});

test.each([{}, { session: undefined }, { metadata: {} }])(
  "the filter %j, which would mean everything, is refused",
  async (filter) => {
    await expect((await open()).memory.forget({ user, filter })).rejects.toMatchObject({ field: "options.filter" });
  },
);

test("the old text of an update is not in the bytes of the file", async () => {
  const path = tempPath();
  const { memory } = await open({ path });
  const holds = (word) =>
    readdirSync(dirname(path)).some((name) => readFileSync(join(dirname(path), name)).includes(word));
  await memory.add({ id: "a", text: "Has narcolepsy" }, { user });
  await memory.update("a", { text: "Has insomnia" }, { user });
  expect([holds("narcolep"), holds("insomnia")]).toEqual([false, true]);
});

test("a store of the first release takes updates and filters, and says that it cannot expire", async () => {
  const { memory, texts } = await open({ path: undefined, store: arrayStore() });
  await memory.add(
    [
      { id: "a", text: "tea", speaker: "x" },
      { id: "b", text: "milk", speaker: "y" },
    ],
    { user },
  );
  await memory.update("a", { text: "cocoa" }, { user });
  await memory.forget({ user, filter: { speaker: "y" } });
  await expect(memory.add({ text: "code", expiresAt: day(1) }, { user })).rejects.toMatchObject({
    code: "STORE_UNSUPPORTED",
  });
  expect(await texts()).toEqual(["cocoa"]);
});
