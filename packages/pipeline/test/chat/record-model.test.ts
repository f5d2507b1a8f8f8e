// MEMLAB_TEST_CHATS=20000 runs the long version, and MEMLAB_TEST_FIRST_CHAT starts from the seed of a failure.
import { LEDGERS_FIELD } from "@agent-memlab/core";
import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { openSqliteStore } from "agent-memlab/store";
import { expect, test } from "vitest";
import { App } from "./app.ts";

const CHATS = Number(process.env.MEMLAB_TEST_CHATS ?? 300);
const FIRST = Number(process.env.MEMLAB_TEST_FIRST_CHAT ?? 1);
const STEPS = 16;
const ACTIONS = { say: 8, regenerate: 3, edit: 2, clear: 1, openTab: 1, retry: 1, forget: 1, move: 1 };
const WEIGHTED = Object.entries(ACTIONS).flatMap(([action, weight]) => Array(weight).fill(action));

const countOf = (items, text) => items.filter((item) => (item.text ?? item.content) === text).length;
const isUnique = (text) => /\d/.test(text);

/** One chat between an `App` and a real store, checked after every call. */
class Run {
  user = "ann";
  stored = [];
  sent = [];
  /** Words that the person asked to have forgotten, and those of them that must not return. */
  excused = new Set();
  banned = new Set();
  /** A cleared chat says its greeting again, which is then no longer unique. */
  greetings = new Set();

  constructor(app, store, memory, count) {
    Object.assign(this, { app, store, memory, count, knowsIds: app.habits.ids });
  }

  async reread() {
    const before = this.stored;
    this.stored = (await this.memory.list({ user: this.user })).memories;
    return before;
  }

  async record(messages) {
    this.app.log.push(messages.map(({ id, content }) => (id ? `${id}:${content}` : content)).join(" | "));
    // An edit to words that were said before looks like ids that are places in a window, which are not trusted.
    const earlier = this.sent.flat();
    const isEdited = ({ id, content }) => earlier.some((it) => it.id === id && it.content !== content);
    if (messages.some((it) => isEdited(it) && countOf(earlier, it.content) > 0)) this.knowsIds = false;
    const result = await this.memory.record(messages, { user: this.user, session: "s", format: openaiChat });
    this.count("calls");
    const before = new Map((await this.reread()).map((it) => [it.id, JSON.stringify(it)]));

    const changed = this.stored.find((it) => before.has(it.id) && before.get(it.id) !== JSON.stringify(it));
    if (changed) throw new Error(`overwrote ${changed.text}`);
    const returned = this.stored.find(({ text }) => this.banned.has(text));
    if (returned) throw new Error(`${returned.text} was forgotten, and came back`);
    const real = [...this.app.real];
    for (const { content } of real.filter(({ content }) => !this.excused.has(content))) {
      // Without ids, words that were said twice can be counted only while both are in sight.
      const least = this.knowsIds ? countOf(real, content) : Math.max(1, countOf(messages, content));
      if (countOf(this.stored, content) < least) throw new Error(`lost ${content}`);
    }
    return result;
  }

  async chat(action) {
    const { app } = this;
    const chosen = app.pick(app.tabs);
    const old = chosen.at(-1)?.content;
    const wasStored = action === "regenerate" && isUnique(old) && countOf(this.stored, old) > 0;
    for (const tab of app[action](chosen)) {
      const messages = app.passed(app.windowOf(tab), tab);
      await this.record(messages);
      this.sent.push(messages);
      if (!app.chance(0.2)) continue;
      const { added, removed } = await this.record(messages);
      if (added + removed > 0) throw new Error("the same call twice changed something");
    }
    for (const { content } of app.tabs.flatMap((tab) => tab.slice(0, 2))) this.greetings.add(content);
    if (wasStored) this.count(countOf(this.stored, old) > 0 ? "regeneratedKept" : "regeneratedRemoved");
  }

  /** A call that arrives again, long after later ones. */
  async retry() {
    if (this.sent.length > 0) await this.record(this.app.pick(this.sent));
  }

  async forget() {
    const { app, stored, user } = this;
    const texts = (app.chance(0.2) ? stored : stored.slice(app.upTo(stored.length - 1)).slice(0, 1)).map(
      (it) => it.text,
    );
    await this.memory.forget({ user, ids: stored.filter(({ text }) => texts.includes(text)).map(({ id }) => id) });
    await this.reread();
    app.log.push(`forget ${texts}`);
    // Forgetting a turn keeps out the versions that it replaced, too.
    const replaced = [...app.givenUp].filter(({ content }) => countOf(stored, content) === 0);
    for (const text of [...texts, ...replaced.map(({ content }) => content)]) this.excused.add(text);
    for (const text of texts) if (isUnique(text) && !this.greetings.has(text)) this.banned.add(text);
  }

  async move() {
    const lines = [];
    for await (const line of this.memory.export({ user: this.user })) lines.push(JSON.parse(JSON.stringify(line)));
    const bare = lines.filter((line) => line.text).map(({ [LEDGERS_FIELD]: _, ...memory }) => memory);
    const withLedger = this.app.chance(0.7);
    this.app.log.push(withLedger ? "move" : "move without the ledger");
    this.user += "+";
    await this.memory.add(withLedger ? lines : bare, { user: this.user });
    expect(await this.reread()).toEqual(this.stored);
    if (withLedger) return;
    this.banned.clear();
    this.knowsIds = false;
    this.sent = [];
  }

  async play() {
    for (let step = 0; step < STEPS; step++) {
      const action = this.app.pick(WEIGHTED);
      await (this[action]?.() ?? this.chat(action));
    }
    const texts = this.stored.map(({ text }) => text).filter((text) => isUnique(text) && !this.greetings.has(text));
    this.count("turns", new Set(texts).size);
    this.count("copies", texts.length - new Set(texts).size);
  }
}

/** Plays one chat, and returns its fault if it has one. `totals` counts, for each kind of app, what happened. */
async function play(seed, totals) {
  const app = new App(seed);
  const tally = totals[app.habits.ids ? "ids" : app.habits.whole ? "whole" : "windows"];
  const store = await openSqliteStore({ path: ":memory:" });
  const count = (what, n = 1) => Object.assign(tally, { [what]: (tally[what] ?? 0) + n });
  try {
    await new Run(app, store, await openMemory({ store, embedder: false }), count).play();
    return [];
  } catch (error) {
    return [`chat ${seed}: ${error.message}\n  ${app.log.join("\n  ")}`];
  } finally {
    await store.close();
  }
}

test(
  "invariant: record never overwrites a turn, and removes only what is shown to have been replaced",
  async () => {
    const totals = { ids: {}, whole: {}, windows: {} };
    const faults = [];
    for (let seed = FIRST; seed < FIRST + CHATS; seed++) faults.push(...(await play(seed, totals)));
    if (process.env.MEMLAB_TEST_CHATS) console.log({ ...totals, faults: faults.length });
    const shortest = faults.sort((a, b) => a.length - b.length).slice(0, 12);
    expect(shortest.join("\n")).toBe("");

    // Keeping everything, many times over, would pass the rest.
    for (const { turns, copies, regeneratedRemoved, regeneratedKept } of [totals.ids, totals.whole]) {
      expect(copies / turns).toBeLessThan(0.03);
      expect(regeneratedRemoved).toBeGreaterThan(2 * regeneratedKept);
    }
    expect(totals.windows.copies / totals.windows.turns).toBeLessThan(0.15);
  },
  120_000 + 200 * CHATS,
);
