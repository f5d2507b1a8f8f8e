import assert from "node:assert/strict";
import { assertExactly, assertHas, assertSame } from "./assertions.ts";
import { day, embed, fact, holdersOf, listAll, listIds, put, range, search } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };
const turn = { id: "turn", text: "I moved to Leeds", speaker: "Ann", at: day(1), session: "s", key: "said" };
const other = { id: "other", text: "I like tea" };
const home = fact("home", { turn: "Leeds" });

export function facts({ test, testWith, fresh }: Suite): void {
  test("a fact comes back as it went in, and the same write twice changes nothing", async () => {
    const store = await fresh();
    const corrected = fact("home", { turn: "Leeds", other: "tea" }, { corrected: true, storedAt: day(2) });
    assert.ok(store.supports?.includes("facts"));
    assertExactly(await put(store, "u", turn, other, corrected), { added: 3, replaced: 0, unchanged: 0 });
    assertExactly(await put(store, "u", turn, other, corrected), { added: 0, replaced: 0, unchanged: 3 });
    assertExactly(await listAll(store, { ...u, ids: ["home"] }), [corrected]);
  });

  test("a fact is left out unless every source is the user's own, holds its quote, and is no fact", async () => {
    const store = await fresh();
    await put(store, "v", { id: "theirs", text: "Leeds" }, { id: "other", text: "Leeds" });
    await put(store, "u", turn, other, home);
    const refused = [
      fact("missing", { nothing: "Leeds" }),
      fact("misquoted", { turn: "leeds" }),
      fact("half right", { turn: "Leeds", other: "coffee" }),
      fact("another user's id", { theirs: "Leeds" }),
      fact("another user's words", { other: "Leeds" }),
      fact("of a fact", { home: "fact" }),
      fact("of itself", { "of itself": "fact" }),
      fact("turn", { turn: "Leeds" }),
      fact("home", { turn: "York" }),
    ];
    const before = await listAll(store, u);
    assertSame(await put(store, "u", ...refused), { added: 0, replaced: 0, unchanged: 0, unsourced: 9 });
    assertSame(await listAll(store, u), before);
  });

  test("a write of nothing but unsourced facts leaves no user behind", async () => {
    const store = await fresh();
    await put(store, "u", home);
    assertSame((await store.stats()).users, []);
  });

  for (const between of [0, 600]) {
    test(`a fact may come before its source in a write, with ${between} memories between`, async () => {
      const store = await fresh();
      const filler = range(between).map((i) => ({ id: `m${i}`, text: "x" }));
      assertSame(await put(store, "u", home, ...filler, turn), { added: between + 2, replaced: 0, unchanged: 0 });
      assertSame(await put(store, "v", turn, ...filler, home), { added: between + 2, replaced: 0, unchanged: 0 });
      for (const user of ["u", "v"]) assert.equal(await store.forget(user, { ids: ["turn"] }), 2);
    });
  }

  test("a fact that follows its source keeps its place, and the last draft of an id wins", async () => {
    const store = await fresh();
    await put(store, "u", turn, home, other);
    assertSame(await listIds(store, u), ["turn", "home", "other"]);
    await put(store, "v", home, { id: "home", text: "no fact" }, turn);
    assertHas(await listAll(store, { user: "v", ids: ["home"] }), [{ text: "no fact" }]);
  });

  for (const order of ["before", "after"]) {
    test(`a fact ${order} a new version of its source is held to that version`, async () => {
      const store = await fresh();
      await put(store, "u", turn, home, fact("old", { turn: "moved" }));
      const drafts = [{ ...turn, text: "I moved to York" }, home, fact("new", { turn: "York" })];
      const written = await put(store, "u", ...(order === "before" ? drafts.toReversed() : drafts));
      assertSame(written, { added: 1, replaced: 1, unchanged: 0, unsourced: 1 });
      assertSame(await listIds(store, u), ["turn", "new"]);
    });
  }

  test("a fact cannot cite what the same write removes", async () => {
    const store = await fresh();
    await put(store, "u", turn);
    assertHas(await store.write("u", { remove: ["turn"], put: [home] }), { added: 0, unsourced: 1 });
  });

  testWith("forgetKeys")("forget counts each memory and each fact once", async () => {
    const store = await fresh();
    const both = fact("both", { turn: "Leeds", other: "tea" });
    const twice = { ...home, id: "twice", sources: [...home.sources, { id: "turn", quote: "moved" }] };
    for (const [forget, count] of [
      [() => store.forget("u", { ids: ["home"] }), 1],
      [() => store.forget("u", { ids: ["other"] }), 2],
      [() => store.forget("u", { ids: ["turn", "home"] }), 4],
      [() => store.forget("u", { ids: ["home", "turn", "other"] }), 5],
      [() => store.forget("u", { sessions: ["s"] }), 4],
      [() => store.forgetKeys!("u", ["said"]), 4],
      [() => store.forget("u", {}), 5],
    ] as const) {
      await put(store, "u", turn, other, { ...home, session: "s", key: "said" }, both, twice);
      assert.equal(await forget(), count);
      assertSame([(await listIds(store, u)).length, (await store.unembedded("u", 9)).total], [5 - count, 5 - count]);
    }
  });

  test("a fact survives changes to its source that leave what was said alone", async () => {
    const store = await fresh();
    await put(store, "u", turn, home);
    await put(store, "u", { ...turn, session: "t", key: "k", pinned: true, metadata: { seen: true } });
    await embed(store, "u", { turn: [[1, 0]] });
    await store.reindex("other", async () => {});
    assertSame(await listIds(store, u), ["turn", "home"]);
    assert.equal(await store.forget("u", { sessions: ["t"] }), 2);
  });

  test("a fact survives the loss of another user's memory with its source's id", async () => {
    const store = await fresh();
    for (const user of ["u", "v", "w"]) await put(store, user, turn, home);
    assert.equal(await store.forget("v", { ids: ["turn"] }), 2);
    await put(store, "w", { ...turn, text: "changed" });
    assertSame(await listIds(store, { ...u, sources: ["turn"] }), ["home"]);
  });

  for (const [given, replacement] of [
    ["another source", fact("home", { other: "tea" })],
    ["no source", { id: "home", text: "fact home" }],
  ] as const) {
    test(`a fact that is given ${given} no longer goes with the old one`, async () => {
      const store = await fresh();
      await put(store, "u", turn, other, home);
      await embed(store, "u", { home: [[1, 0]] });
      await put(store, "u", replacement, { ...turn, text: "changed" });
      assertSame(await listIds(store, { ...u, sources: ["turn"] }), []);
      assert.equal(await store.forget("u", { ids: ["turn"] }), 1);
      assertSame((await search(store, u, { vectors: [[1, 0]] })).nearest, [["home"]]);
    });
  }

  test("a source that is stored again does not bring its facts back", async () => {
    const store = await fresh();
    await put(store, "u", turn, other, home);
    await store.write("u", { remove: ["turn"], put: [turn] });
    await put(store, "u", { id: "home", text: "the id is used again" });
    assertSame(await holdersOf(store, u, "fact"), []);
    assert.equal(await store.forget("u", { ids: ["turn"] }), 1);
  });

  test("a superseded fact is current again once its successor's source is forgotten", async () => {
    const store = await fresh();
    await put(store, "u", turn, { id: "later", text: "Now I live in York" });
    const york = fact("york", { later: "York" }, { key: "city", at: day(2) });
    await put(store, "u", york, { ...home, key: "city", at: day(1) });
    assertSame(await holdersOf(store, { ...u, asOf: Infinity }, "fact"), ["york"]);
    await store.forget("u", { ids: ["later"] });
    assertSame(await holdersOf(store, { ...u, asOf: Infinity }, "fact"), ["home"]);
  });

  test("the condition `sources` gives the facts that cite any of the ids", async () => {
    const store = await fresh();
    await put(store, "u", turn, other, home, fact("both", { turn: "Leeds", other: "tea" }));
    const citing = (...sources: string[]) => listIds(store, { ...u, sources });
    assertSame([await citing(), await citing("home"), await citing("other")], [[], [], ["both"]]);
    assertSame(await citing("turn", "other"), ["home", "both"]);
    assertHas(await search(store, { ...u, sources: ["other"] }, { slices: [{}] }), {
      size: 1,
      slices: [["both"]],
    });
  });
}
