import { o200k } from "@agent-memlab/core";
import { expect, test } from "vitest";
import { arrayStore } from "../../../compat/0.1.0/array-store.ts";
import { day, range } from "../../store/test/support/helpers.ts";
import { ann, chat, open } from "./chat/chat.ts";
import { learning, onBothStores, user } from "./facts/person.ts";
import { knowing } from "./person/person.ts";

const TEAM = "team:docs";
const also = [TEAM];
const owners = ({ kept }) => kept.map(({ user, memory }) => `${user} ${memory.id}`).sort();

function behavesOn(newStore) {
  async function opened() {
    const { memory } = await open({ path: undefined, store: await newStore() });
    await memory.add({ id: "a", key: "deploy", text: "I deploy from my laptop", at: day(1) }, { user });
    await memory.add({ id: "a", key: "deploy", text: "We deploy on Tuesdays", at: day(2) }, { user: TEAM });
    await memory.add({ id: "a", text: "Bob will deploy the SECRET" }, { user: "bob" });
    return memory;
  }

  test("hits come from the named users alone, say whose they are, and keep their own ids and keys", async () => {
    const memory = await opened();
    const context = await memory.recall("deploy", { user, also: [TEAM, user, TEAM, "nobody"], budget: 200 });
    expect(owners(context)).toEqual(["ann a", "team:docs a"]);
    expect(context.text).toMatch(/- I deploy from my laptop\n.*\n- \[team:docs\] We deploy on Tuesdays\n$/);
    expect(context.kept.find((hit) => hit.user === TEAM).memory).toEqual(await memory.get("a", { user: TEAM }));
    expect(owners(await memory.recall("deploy", { user, budget: 200 }))).toEqual(["ann a"]);
  });

  test("they are ranked together, under one budget", async () => {
    const memory = await opened();
    for (const owner of [user, TEAM])
      await memory.add(
        range(40).map((n) => ({ text: `We deploy service s${n}` })),
        { user: owner },
      );
    for (const [question, best] of [
      ["deploy on Tuesdays", "team:docs a"],
      ["deploy from my laptop", "ann a"],
    ]) {
      expect(owners(await memory.recall(question, { user, also, budget: 34 }))).toContain(best);
      const { text, tokens } = await memory.recall(question, { user, also, budget: 150 });
      expect([o200k(text), tokens <= 150, tokens > 130]).toEqual([tokens, true, true]);
    }
  });

  test("a turn's state brings a team's memory back only while the call names the team, and nothing is written to it", async () => {
    const memory = await opened();
    const before = await memory.list({ user: TEAM });
    const messages = chat("When do we deploy?");
    const prepare = (more) => memory.prepare(messages, { ...ann, budget: 1000, ...more });
    const { state, recalled } = await prepare({ also });
    expect(recalled.memories).toContainEqual(expect.objectContaining({ id: "a", owner: TEAM }));
    expect((await prepare({ also, state: JSON.parse(JSON.stringify(state)) })).recalled).toEqual(recalled);
    expect((await prepare({ state })).recalled.text).not.toContain("Tuesdays");
    const forged = { ...state, recalled: { ...state.recalled, ids: ["a"], owners: ["bob"] } };
    expect((await prepare({ also, state: forged })).recalled.text).toBe("");
    expect(await memory.list({ user: TEAM })).toEqual(before);
  });
}

onBothStores("also", (newStore) => {
  behavesOn(newStore);

  test("many recalls of many users at once all finish", async () => {
    const { memory } = await open({ path: undefined, store: await newStore() });
    const users = range(17).map((n) => `user ${n}`);
    for (const user of users) await memory.add({ text: `deploy ${user}` }, { user });
    const all = await Promise.all(
      range(20).map(() => memory.recall("deploy", { user: users[0], also: users.slice(1), budget: 900 })),
    );
    expect(all.map(({ kept }) => kept.length)).toEqual(Array(20).fill(17));
  });
});

test("a store of the first release can be read for several users", async () => {
  const { memory } = await open({ path: undefined, store: arrayStore() });
  for (const owner of [user, TEAM])
    await memory.add({ id: "a", text: `${owner} will deploy`, pinned: true }, { user: owner });
  expect(owners(await memory.recall("deploy", { user, also, budget: 200 }))).toEqual(["ann a", "team:docs a"]);
});

test("a team's pins are sent, but what its members say sets no rule and outdates nothing of the person's", async () => {
  const { memory, sentWith, recall } = await knowing(["I live in Berlin."]);
  await memory.record(chat("From now on, always answer me in French.", "Oui.", "We moved to Lisbon."), {
    ...ann,
    user: TEAM,
  });
  await memory.add({ text: "Docs use British spelling.", pinned: true }, { user: TEAM });
  const sent = await sentWith("How do magnets work?", { also });
  expect([sent.includes("British spelling"), sent.includes("French")]).toEqual([true, false]);
  const { kept } = await recall("Where do I live?", 200, { also });
  expect(kept.find(({ memory }) => memory.text.includes("Berlin")).outdatedBy).toBeUndefined();
});

test("a team's learnt facts are kept current too", async () => {
  const { memory, recall } = await learning();
  await memory.record(chat("We work at Acme, next to the big old gasworks."), { ...ann, user: TEAM, at: day(1) });
  await memory.record(chat("Guess who started at Globex"), { ...ann, user: TEAM, session: "s2", at: day(2) });
  await memory.learn({ user: TEAM });
  expect(await recall("gasworks", { also })).toMatch(
    /\[team:docs\] user: We work at Acme.*\[team:docs\] user: Works at Globex/s,
  );
});

test.each([["team"], [[""]], [range(17).map(String)]])("also: %j is refused", async (also) => {
  await expect((await open()).memory.recall("x", { user, also, budget: 9 })).rejects.toMatchObject({
    code: "INVALID_INPUT",
  });
});
