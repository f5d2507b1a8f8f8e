import { digest, exportLedgers } from "@agent-memlab/core";
import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { openSqliteStore } from "agent-memlab/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { Settled } from "../../src/chat/alignment/settled.ts";
import { TurnTree } from "../../src/chat/alignment/tree.ts";
import { App } from "./app.ts";
import { ann, chat, filler } from "./chat.ts";

const CHATS = Number(process.env.MEMLAB_TEST_CHATS ?? 30);
const ACTIONS = { say: 10, regenerate: 3, edit: 1, clear: 1, openTab: 1, retry: 1, forget: 1, rewrite: 2, callTool: 2 };
const WEIGHTED = Object.entries(ACTIONS).flatMap(([action, weight]) => Array(weight).fill(action));
const NOW = Date.UTC(2025, 0, 1);

async function newStore() {
  const store = await openSqliteStore({ path: ":memory:" });
  onTestFinished(() => store.close());
  return store;
}

/** What a process keeps of a chat is kept by the store's object, so a copy of that stands for another process. */
const processOn = (store, options = {}) => openMemory({ store: { ...store }, embedder: false, ...options });

const withoutClock = (value) => JSON.stringify(value, (key, field) => (key === "storedAt" ? undefined : field));

/** Gives each call to processes that remember the chat, and to a new one on another store that settles nothing. */
class Twins {
  sent = [];
  calls = 0;

  constructor(app, stores, processes) {
    Object.assign(this, { app, stores, processes, copies: app.chance(0.5), toolResults: app.chance(0.5) });
  }

  async both(method, ...args) {
    const quick = await this.app.pick(this.processes)[method](...args);
    const spy = vi.spyOn(Settled.prototype, "extend").mockImplementation(() => {});
    const plain = await (await processOn(this.stores[1]))[method](...args).finally(() => spy.mockRestore());
    if (withoutClock(quick) !== withoutClock(plain)) expect(withoutClock(quick)).toBe(withoutClock(plain));
    return quick;
  }

  async send(window) {
    const messages = this.copies ? structuredClone(window) : window;
    if (this.app.chance(0.4)) {
      const state = this.app.chance(0.7) ? this.state : undefined;
      this.state = (await this.both("prepare", messages, { ...ann, budget: 300, now: NOW, state })).state;
    }
    await this.both("record", messages, { ...ann, at: NOW, toolResults: this.toolResults });
  }

  async act(action, tab) {
    for (const changed of this.app[action](tab)) {
      for (const message of changed) this.nameOrNot(message);
      this.sent.push(this.app.windowOf(changed));
      await this.send(this.sent.at(-1));
    }
  }

  /** Some applications pass no ids, and some learn a reply's id, or change it, after it is recorded. */
  nameOrNot(message) {
    if (!this.app.habits.ids) message.id = undefined;
    else if (message.role === "assistant" && !message.isNamed) {
      message.id = this.app.pick([message.id, message.id, undefined, `late${this.calls++}`]);
      message.isNamed = this.app.chance(0.5);
    }
  }

  retry = () => this.send(this.app.pick(this.sent) ?? []);

  async forget() {
    const { memories } = await this.stores[0].list({ user: "ann" }, { limit: 10_000 });
    if (memories.length > 0) await this.both("forget", { user: "ann", ids: [this.app.pick(memories).id] });
  }

  /** In place. */
  async rewrite(tab) {
    const [message, other] = [this.app.pick(tab), this.app.pick(tab)];
    if (!message) return;
    if (this.app.chance(0.3)) message.id = other.id;
    else message.content = this.app.pick(["yes", other.content ?? "ok", `rewritten ${this.calls++}`]);
    await this.send(tab);
  }

  async callTool(tab) {
    const id = `call${this.calls++}`;
    const step = { role: "assistant", content: this.app.pick([null, `Looking for ${id}`]) };
    tab.push({ role: "user", content: `Find ${id}` }, step);
    if (step.content) await this.send(tab);
    step.tool_calls = [{ id, type: "function", function: { name: "look", arguments: "{}" } }];
    tab.push({ role: "tool", tool_call_id: id, content: `Found ${id}` }, { role: "assistant", content: "Done." });
    await this.send(tab);
  }
}

async function play(seed) {
  const app = new App(seed);
  const isLong = seed % 10 === 0;
  app.habits.whole ||= app.chance(0.6);
  for (let turn = isLong ? 125 : app.upTo(6); turn > 0; turn--) Array.from(app.say(app.tabs[0]));
  const stores = [await openSqliteStore({ path: ":memory:" }), await openSqliteStore({ path: ":memory:" })];
  const processes = await Promise.all(Array.from({ length: app.pick([1, 2]) }, () => processOn(stores[0])));
  const twins = new Twins(app, stores, processes);
  try {
    for (let step = 0; step < 16; step++) {
      const [action, tab] = [app.pick(WEIGHTED), app.pick(app.tabs)];
      await (twins[action]?.(tab) ?? twins.act(action, tab));
    }
    const [quick, plain] = await Promise.all(stores.map((store) => exportLedgers(store, "ann")));
    expect(quick).toEqual(plain);
    await twins.both("list", { user: "ann", limit: 1000 });
  } catch (cause) {
    throw new Error(`chat ${seed}`, { cause });
  } finally {
    for (const store of stores) await store.close();
  }
}

test(
  "a process that remembers a chat gives and stores just what a new one does",
  async () => {
    for (let seed = 1; seed <= CHATS; seed++) await play(seed);
  },
  120_000 + 500 * CHATS,
);

/** Records a chat in steps that fill three pages of its ledger. */
async function recordLong(memory, ids = false) {
  const messages = chat(...filler(400)).map((message, i) => (ids ? { ...message, id: `id${i + 2}` } : message));
  for (const length of [260, 520, 790, 800]) await memory.record(messages.slice(0, length), ann);
  return messages;
}

test.each([false, true])("one more turn reads, aligns and writes only the end of a chat (ids: %s)", async (ids) => {
  const store = await newStore();
  const read = vi.fn(openaiChat.read);
  const [write, ledger] = [vi.fn(store.write), vi.fn(store.ledger)];
  const memory = await processOn({ ...store, write, ledger });
  const options = { ...ann, format: { ...openaiChat, read } };
  const messages = await recordLong(await processOn(store), ids);
  async function turn(n) {
    messages.push({ role: "user", content: `Question ${n}` });
    await memory.prepare(structuredClone(messages), { ...options, budget: 200 });
    messages.push({ role: "assistant", content: `Answer ${n}` });
    expect(await memory.record(structuredClone(messages), options)).toEqual({ added: 2, removed: 0 });
  }

  await turn(1);
  messages.push(...chat("Asked elsewhere", "Answered elsewhere"));
  await (await processOn(store)).record(messages, ann);
  const walked = vi.spyOn(TurnTree.prototype, "childrenOf");
  onTestFinished(() => walked.mockRestore());
  for (const spy of [read, write, ledger]) spy.mockClear();
  await turn(2);
  expect(read.mock.calls.length).toBeLessThan(messages.length / 3);
  expect(walked.mock.calls.length).toBeLessThan(60);
  expect(ledger).toHaveBeenCalledTimes(2);
  expect(write.mock.calls.map(([, { ledger }]) => ledger.value.length < 3000)).toEqual([true]);
});

test("a ledger with pages holds no words, moves whole, and keeps a forgotten turn out", async () => {
  const [from, to] = [await newStore(), await newStore()];
  const memory = await processOn(from);
  const messages = await recordLong(memory);
  await memory.forget({ user: "ann", ids: [(await memory.list({ user: "ann", limit: 5 })).memories[4].id] });
  const stored = await from.ledgers("ann");
  expect(stored).toHaveLength(4);
  expect(JSON.stringify(stored)).not.toMatch(/spel/i);

  const lines = [];
  for await (const line of memory.export({ user: "ann" })) lines.push(line);
  const moved = await processOn(to);
  for (const target of [moved, memory]) {
    await target.add(lines, { user: "ann" });
    expect(await target.record([...messages, ...chat("More")], ann)).toEqual({ added: 1, removed: 0 });
  }
  const [ledger, ...others] = await exportLedgers(to, "ann");
  expect([ledger.turns.length, others]).toEqual([801, []]);
  expect(await exportLedgers(from, "ann")).toEqual([ledger]);
});

test("a write that fails after its page was stored leaves the chat as it was", async () => {
  const store = await newStore();
  let isFull = false;
  const write = (user, changes) =>
    isFull && changes.put.length > 0 ? Promise.reject(new Error("full")) : store.write(user, changes);
  const memory = await processOn({ ...store, write });
  const messages = chat(...filler(150), "More");
  await memory.record(messages.slice(0, -1), ann);
  const before = await exportLedgers(store, "ann");
  isFull = true;
  await expect(memory.record(messages, ann)).rejects.toThrow("full");
  expect(await exportLedgers(store, "ann")).toEqual(before);
  isFull = false;
  expect(await memory.record(messages, ann)).toEqual({ added: 1, removed: 0 });
  expect(await store.ledgers("ann")).toHaveLength(2);
});

test("calls that race to fill a page store it and their turn once", async () => {
  const store = await newStore();
  const [first, second] = [await processOn(store), await processOn(store)];
  const messages = chat(...filler(150), "More");
  await first.record(messages.slice(0, -1), ann);
  const results = await Promise.all([first, first, second].map((memory) => memory.record(messages, ann)));
  expect(results.map(({ added }) => added).sort()).toEqual([0, 0, 1]);
  expect(await store.ledgers("ann")).toHaveLength(2);
});

test("a process follows a store that is put back to an earlier state, and reports a missing page", async () => {
  const [late, early] = [await newStore(), await newStore()];
  let current = late;
  const memory = await openMemory({ store: new Proxy({}, { get: (_, name) => current[name] }), embedder: false });
  const messages = await recordLong(memory);
  await (await processOn(early)).record(messages.slice(0, 700), ann);
  current = early;
  expect(await memory.record(messages, ann)).toEqual({ added: 100, removed: 0 });

  const ledger = async (user, session) => (session === ann.session ? late.ledger(user, session) : undefined);
  await expect((await processOn({ ...late, ledger })).record(messages, ann)).rejects.toMatchObject({
    code: "STORE_CORRUPT",
  });
});

test("nothing that is kept of a chat reaches another user, or a memory with another redact", async () => {
  const store = await newStore();
  const memory = await openMemory({ store, embedder: false });
  const messages = chat(...filler(40));
  await memory.record(messages, ann);
  expect(await memory.record(messages, { ...ann, user: "bo" })).toEqual({ added: 80, removed: 0 });

  await memory.prepare(messages, { ...ann, user: "cy", budget: 200 });
  const redacting = await openMemory({ store, embedder: false, redact: (text) => text.replace(/spel\w+/gi, "*") });
  await redacting.record(messages, { ...ann, user: "cy" });
  expect(JSON.stringify(await memory.list({ user: "cy" }))).not.toMatch(/spel/i);
});

test("a retry is known by the digest of the whole history, however it was reached", async () => {
  const store = await newStore();
  const memory = await processOn(store);
  for (const length of [3, 64, 128, 131]) {
    await memory.record(chat(...filler(70)).slice(0, length), ann);
    const [{ turns }] = await exportLedgers(store, "ann");
    expect(turns.at(-1).history).toBe(digest(JSON.stringify(turns.map(({ mark }) => [mark, null, null]))));
  }
});
