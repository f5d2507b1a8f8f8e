// MEMLAB_TEST_CHATS=20000 runs the long version, and MEMLAB_TEST_FIRST_CHAT starts from the seed of a failure.
import { LEDGERS_FIELD } from "@agent-memlab/core";
import { exportLines } from "@agent-memlab/pipeline";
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

/** Plays one chat, and returns the first fault. `totals` counts what happened on the way. */
async function play(seed, totals) {
  const app = new App(seed);
  const store = await openSqliteStore({ path: ":memory:" });
  const memory = await openMemory({ store, embedder: false });
  const sent = [];
  /** Words that the person asked to have forgotten, and those that must not return. */
  const [excused, banned] = [new Set(), new Set()];
  let user = "ann";
  let stored = [];

  async function record(messages) {
    app.log.push(messages.map(({ id, content }) => (id ? `${id}:${content}` : content)).join(" | "));
    const result = await memory.record(messages, { user, session: "s", format: openaiChat });
    const before = new Map(stored.map((it) => [it.id, JSON.stringify(it)]));
    stored = (await memory.list({ user })).memories;
    totals.records++;
    totals.removed += result.removed;

    const changed = stored.find((it) => before.has(it.id) && before.get(it.id) !== JSON.stringify(it));
    if (changed) throw new Error(`overwrote ${changed.text}`);
    const returned = stored.find(({ text }) => banned.has(text));
    if (returned) throw new Error(`${returned.text} was forgotten, and came back`);
    const real = [...app.real];
    for (const { content } of real.filter(({ content }) => !excused.has(content))) {
      // Without ids, words that were said twice can be counted only while both are in sight.
      const least = app.habits.ids ? countOf(real, content) : Math.max(1, countOf(messages, content));
      if (countOf(stored, content) < least) throw new Error(`lost ${content}`);
    }
    return result;
  }

  async function chat(action) {
    for (const tab of app[action](app.pick(app.tabs))) {
      const messages = app.passed(app.windowOf(tab), tab);
      await record(messages);
      sent.push(messages);
      if (!app.chance(0.2)) continue;
      const { added, removed } = await record(messages);
      if (added + removed > 0) throw new Error("the same call twice changed something");
    }
  }

  const others = {
    /** A call that arrives again, long after later ones. */
    retry: async () => sent.length > 0 && record(app.pick(sent)),

    async forget() {
      const texts = app.chance(0.2) ? stored.map(({ text }) => text) : [app.pick(stored)?.text];
      const ids = stored.filter(({ text }) => texts.includes(text)).map(({ id }) => id);
      await memory.forget({ user, ids });
      app.log.push(`forget ${texts}`);
      for (const text of texts) excused.add(text);
      // A cleared chat says its greeting again, which is then no longer unique.
      for (const text of texts.filter(isUnique)) if (!greetings.has(text)) banned.add(text);
    },

    async move() {
      const lines = [];
      for await (const line of exportLines(store, { user, filter: {} })) lines.push(JSON.parse(JSON.stringify(line)));
      const withLedger = app.chance(0.7);
      if (!withLedger) banned.clear();
      user += "+";
      const bare = lines.filter((line) => line.text).map(({ [LEDGERS_FIELD]: _, ...rest }) => rest);
      await memory.add(withLedger ? lines : bare, { user });
      app.log.push(withLedger ? "move" : "move without the ledger");
    },
  };

  const greetings = new Set();
  try {
    for (let step = 0; step < STEPS; step++) {
      const action = app.pick(WEIGHTED);
      totals[action] = (totals[action] ?? 0) + 1;
      await (others[action]?.() ?? chat(action));
      for (const { content } of app.tabs.flatMap((tab) => tab.slice(0, 2))) greetings.add(content);
    }
    const unique = stored.filter(({ text }) => isUnique(text) && !greetings.has(text));
    const copies = unique.length - new Set(unique.map(({ text }) => text)).size;
    const kind = app.habits.ids ? "ids" : app.habits.whole ? "whole" : "windows";
    totals[kind] = { turns: (totals[kind]?.turns ?? 0) + unique.length, copies: (totals[kind]?.copies ?? 0) + copies };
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
    const totals = { records: 0, removed: 0 };
    const faults = [];
    for (let seed = FIRST; seed < FIRST + CHATS; seed++) faults.push(...(await play(seed, totals)));
    if (process.env.MEMLAB_TEST_CHATS) console.log(totals, faults.length, faults.map(f => f.split("\n")[0]).slice(0,60).join("; "));
    expect(faults.sort((a, b) => a.length - b.length).slice(0, 8).join("\n")).toBe("");
  },
  120_000 + 200 * CHATS,
);
