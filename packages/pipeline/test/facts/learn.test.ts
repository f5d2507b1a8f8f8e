import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { arrayStore } from "../../../../compat/0.1.0/array-store.ts";
import { day, openSqlite, range, tempPath } from "../../../store/test/support/helpers.ts";
import { start } from "../../../store/test/support/programs.ts";
import { ann, chat, open } from "../chat/chat.ts";
import { honestModel, turnsIn } from "./model.ts";
import { learning, onBothStores, user } from "./person.ts";

onBothStores("learn", (newStore) => {
  const opened = async (extract) => learning({ store: await newStore(), extract });

  /** The model's first call does this before it answers. */
  async function interruptedBy(interrupt) {
    const once = vi.fn(async () => {}).mockImplementationOnce(() => interrupt(ready));
    const ready = await opened((prompt) => once().then(() => honestModel(prompt)));
    return ready;
  }

  test("many turns go to a call, each once, and none is changed", async () => {
    const { tell, learn, stored, facts, prompts } = await opened();
    await tell("I work at Acme.", ...range(24).map((n) => `What is ${n} squared?`));
    const turns = await stored();
    expect(await learn()).toMatchObject({ turns: 25, calls: 2, added: 1, rejected: 0, unread: 0 });
    expect(await facts()).toMatchObject([
      { text: "Works at Acme.", key: "employer", at: day(1), sources: [{ id: turns[0].id, quote: "work at Acme" }] },
    ]);
    expect((await stored()).slice(0, turns.length)).toEqual(turns);
    expect(prompts.join()).not.toContain("Noted.");

    expect(await learn()).toMatchObject({ turns: 0, calls: 0 });
    await tell("I started at Globex.");
    await learn();
    expect(turnsIn(prompts[2])).toHaveLength(1);
    expect(prompts[2]).toContain('{"key":"employer","text":"Works at Acme."}');
  });

  test("a new value supersedes the old by when it was said, and forgetting its turn brings the old one back", async () => {
    const { memory, tell, learn, idOf } = await opened();
    const current = async () => (await memory.list({ user, asOf: Date.now(), filter: { key: "employer" } })).memories;
    await memory.record(chat("I started at Globex."), { ...ann, session: "late", at: day(9) });
    await learn();
    await tell("I work at Acme.");
    await learn();
    expect(await current()).toMatchObject([{ text: "Works at Globex." }]);
    expect(await memory.forget({ user, ids: [await idOf("I started")] })).toBe(2);
    expect(await current()).toMatchObject([{ text: "Works at Acme." }]);
  });

  test("an edited turn takes its facts along, and is read afresh", async () => {
    const { memory, learn, factTexts, idOf } = await opened();
    const said = (content) => [{ id: "first", role: "user", content }];
    await memory.record(said("I live in Oslo."), ann);
    await learn();
    await memory.record(said("I live in Rome."), ann);
    expect(await factTexts()).toEqual([]);
    await learn();
    await memory.update(await idOf("I live in Rome"), { text: "I live in Bern." }, { user });
    expect(await factTexts()).toEqual([]);
    await learn();
    expect(await factTexts()).toEqual(["Lives in Bern."]);
  });

  test("a turn that is forgotten or changed while the model thinks leaves no fact", async () => {
    const { tell, learn, factTexts } = await interruptedBy(async ({ memory, idOf }) => {
      await memory.forget({ user, session: "s1" });
      await memory.update(
        await idOf("Acme"),
        { text: "I work at Globex, not Acme. I used to work at Acme." },
        { user },
      );
    });
    await tell("I was diagnosed with lupus.", "I work at Acme.", "I live in Oslo.");
    expect(await learn()).toMatchObject({ turns: 1, added: 1, rejected: 0 });
    expect(await factTexts()).toEqual(["Lives in Oslo."]);
    await learn();
    expect(await factTexts()).toEqual(["Lives in Oslo.", "Works at Globex."]);
  });

  test("a turn that is forgotten before its call is not sent to the model", async () => {
    const { tell, learn, prompts } = await interruptedBy(({ memory }) => memory.forget({ user, session: "s2" }));
    await tell("I live in Oslo.", "I was diagnosed with lupus.");
    await learn({ turnsPerCall: 1 });
    expect(prompts.join()).not.toContain("lupus");
  });

  test.each([
    ["forgotten by id", (memory, id) => memory.forget({ user, ids: [id] }), []],
    ["forgotten by key", (memory) => memory.forget({ user, key: "home" }), []],
    ["forgotten by filter", (memory) => memory.forget({ user, filter: { key: "home" } }), []],
    ["corrected", (memory, id) => memory.update(id, { text: "Lives near Oslo." }, { user }), ["Lives near Oslo."]],
  ])("a fact that was %s is not learnt again from anything said until then", async (_, change, left) => {
    const { memory, tell, learn, factTexts, idOf } = await opened();
    await tell("I live in Oslo.");
    await learn();
    await tell("As I said, I live in Oslo.");
    await change(memory, await idOf("Lives in"));
    expect((await learn()).rejections).toMatchObject([{ reason: "withdrawn" }]);
    expect(await factTexts()).toEqual(left);
  });

  test("what the person says after a correction is news", async () => {
    const { memory, tell, learn, factTexts, idOf } = await opened();
    await tell("I live in Oslo.");
    await learn();
    // A moment back, so that the next turn is surely later than the correction.
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 1);
    const fact = await memory.update(await idOf("Lives in"), { text: "Lives near Oslo." }, { user });
    clock.mockRestore();
    expect(fact).toMatchObject({ corrected: true, sources: [{ quote: "live in Oslo" }] });
    await memory.record(chat("We moved to Rome."), { ...ann, session: "later" });
    await learn();
    expect(await factTexts()).toEqual(["Lives near Oslo.", "Lives in Rome."]);
  });

  test("a turn's expiry is its facts' too, and changing it keeps them", async () => {
    const { memory, learn, facts, idOf } = await opened();
    await memory.record(chat("I live in Oslo."), { ...ann, expiresAt: "2999-01-01" });
    await learn();
    expect(await facts()).toMatchObject([{ expiresAt: "2999-01-01T00:00:00.000Z" }]);
    await memory.update(await idOf("I live"), { expiresAt: null }, { user });
    expect((await facts()).map(({ text, expiresAt }) => [text, expiresAt])).toEqual([["Lives in Oslo.", undefined]]);
    expect(await learn()).toMatchObject({ calls: 0 });
  });

  test("a yes is read with its question, even one that an earlier learn passed", async () => {
    const claim = { turn: 1, quote: "Yes", key: "diet", text: "Is vegan." };
    const { memory, learn, facts } = await opened(async (prompt) =>
      JSON.stringify(turnsIn(prompt)[0].asked ? [claim] : []),
    );
    await memory.record(chat("Dinner?", "Are you vegan?"), ann);
    await learn();
    await memory.record(chat("Dinner?", "Are you vegan?", "Yes"), ann);
    await learn();
    expect(await facts()).toMatchObject([{ sources: [{ quote: "Yes" }, { quote: "Are you vegan?" }] }]);
  });

  test("two calls at once pay the model once", async () => {
    const { tell, learn, prompts } = await opened();
    await tell("I live in Oslo.");
    expect((await Promise.all([learn(), learn()])).map(({ added }) => added)).toEqual([1, 0]);
    expect(prompts).toHaveLength(1);
  });
});

test("three processes at once store each fact once, and read each turn once between them", async () => {
  const path = tempPath();
  const { memory, facts } = await learning({ store: await openSqlite(path) });
  await memory.add(
    range(60).map((n) => ({ text: `I own a gadget${n}.`, speaker: "user" })),
    { user },
  );
  const program = fileURLToPath(new URL("learner.ts", import.meta.url));
  const learners = range(3).map(() => start(process.execPath, "--import", "tsx", program, path));
  await vi.waitUntil(() => learners.every(({ lines }) => lines.length > 0), { timeout: 100_000 });
  for (const { child } of learners) child.stdin.end("go");
  await Promise.all(learners.map(({ ended }) => ended));
  const results = learners.map(({ lines }) => JSON.parse(lines[1]));
  const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
  expect([total("turns"), total("added"), (await facts()).length]).toEqual([60, 60, 60]);
});

test("close does not wait for a model, and an abort loses nothing", async () => {
  const store = await openSqlite(":memory:");
  const stuck = await learning({ store, extract: () => new Promise(() => {}) });
  await stuck.tell("I live in Oslo.");
  const stop = new AbortController();
  const aborted = expect(stuck.learn({ signal: stop.signal })).rejects.toThrow("enough");
  await vi.waitFor(() => expect(stuck.prompts).toHaveLength(1));
  stop.abort(new Error("enough"));
  await aborted;

  const closed = expect(stuck.learn()).rejects.toMatchObject({ code: "STORE_CLOSED" });
  await vi.waitFor(() => expect(stuck.prompts).toHaveLength(2));
  await stuck.memory.close();
  await closed;
  expect(await (await learning({ store })).learn()).toMatchObject({ added: 1 });
});

test("record, prepare and recall never call the model", async () => {
  const { memory, tell, recall, prompts } = await learning();
  await tell("I live in Oslo.");
  await recall("Where do I live?");
  await memory.prepare(chat("Where do I live?"), { ...ann, budget: 500 });
  expect(prompts).toEqual([]);
});

test("progress counts the person's turns", async () => {
  const { tell, learn } = await learning();
  await tell("a", "b", "c");
  const onProgress = vi.fn();
  await learn({ onProgress, turnsPerCall: 2 });
  expect(onProgress.mock.calls).toEqual([
    [2, 3],
    [3, 3],
  ]);
});

test("learn says what it lacks", async () => {
  await expect((await open()).memory.learn({ user })).rejects.toMatchObject({
    code: "INVALID_INPUT",
    field: "extract",
  });
  await expect((await learning({ store: arrayStore() })).learn()).rejects.toMatchObject({ code: "STORE_UNSUPPORTED" });
});
