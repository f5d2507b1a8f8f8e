import type { Store } from "@agent-memlab/core";
import { describe, expect, test } from "vitest";
import { day, embed, fact, holdersOf, listAll, listIds, put, range, search } from "../support/helpers.ts";

const u = { user: "u" };
const turn = { id: "turn", text: "I moved to Leeds", speaker: "Ann", at: day(1), session: "s", key: "said" };
const other = { id: "other", text: "I like tea" };
const home = fact("home", { turn: "Leeds" });

export function facts(fresh: () => Promise<Store>) {
  describe("facts", () => {
    test("a fact comes back as it went in, and the same write twice changes nothing", async () => {
      const store = await fresh();
      const corrected = fact("home", { turn: "Leeds", other: "tea" }, { corrected: true, storedAt: day(2) });
      expect(store.supports).toContain("facts");
      expect(await put(store, "u", turn, other, corrected)).toStrictEqual({ added: 3, replaced: 0, unchanged: 0 });
      expect(await put(store, "u", turn, other, corrected)).toStrictEqual({ added: 0, replaced: 0, unchanged: 3 });
      expect(await listAll(store, { ...u, ids: ["home"] })).toStrictEqual([corrected]);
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
      expect(await put(store, "u", ...refused)).toEqual({ added: 0, replaced: 0, unchanged: 0, unsourced: 9 });
      expect(await listAll(store, u)).toEqual(before);
    });

    test("a write of nothing but unsourced facts leaves no user behind", async () => {
      const store = await fresh();
      await put(store, "u", home);
      expect((await store.stats()).users).toEqual([]);
    });

    test.each([0, 600])("a fact may come before its source in a write, with %i memories between", async (between) => {
      const store = await fresh();
      const filler = range(between).map((i) => ({ id: `m${i}`, text: "x" }));
      expect(await put(store, "u", home, ...filler, turn)).toEqual({ added: between + 2, replaced: 0, unchanged: 0 });
      expect(await put(store, "v", turn, ...filler, home)).toEqual({ added: between + 2, replaced: 0, unchanged: 0 });
      for (const user of ["u", "v"]) expect(await store.forget(user, { ids: ["turn"] })).toBe(2);
    });

    test("a fact that follows its source keeps its place, and the last draft of an id wins", async () => {
      const store = await fresh();
      await put(store, "u", turn, home, other);
      expect(await listIds(store, u)).toEqual(["turn", "home", "other"]);
      await put(store, "v", home, { id: "home", text: "no fact" }, turn);
      expect(await listAll(store, { user: "v", ids: ["home"] })).toMatchObject([{ text: "no fact" }]);
    });

    test.each(["before", "after"])("a fact %s a new version of its source is held to that version", async (order) => {
      const store = await fresh();
      await put(store, "u", turn, home, fact("old", { turn: "moved" }));
      const drafts = [{ ...turn, text: "I moved to York" }, home, fact("new", { turn: "York" })];
      const written = await put(store, "u", ...(order === "before" ? drafts.toReversed() : drafts));
      expect(written).toEqual({ added: 1, replaced: 1, unchanged: 0, unsourced: 1 });
      expect(await listIds(store, u)).toEqual(["turn", "new"]);
    });

    test("a fact cannot cite what the same write removes", async () => {
      const store = await fresh();
      await put(store, "u", turn);
      expect(await store.write("u", { remove: ["turn"], put: [home] })).toMatchObject({ added: 0, unsourced: 1 });
    });

    test("forget counts each memory and each fact once", async () => {
      const store = await fresh();
      const both = fact("both", { turn: "Leeds", other: "tea" });
      const twice = { ...home, id: "twice", sources: [...home.sources, { id: "turn", quote: "moved" }] };
      for (const [forget, count] of [
        [() => store.forget("u", { ids: ["home"] }), 1],
        [() => store.forget("u", { ids: ["other"] }), 2],
        [() => store.forget("u", { ids: ["turn", "home"] }), 4],
        [() => store.forget("u", { ids: ["home", "turn", "other"] }), 5],
        [() => store.forget("u", { sessions: ["s"] }), 4],
        [() => store.forgetKeys("u", ["said"]), 4],
        [() => store.forget("u", {}), 5],
      ] as const) {
        await put(store, "u", turn, other, { ...home, session: "s", key: "said" }, both, twice);
        expect(await forget()).toBe(count);
        expect([(await listIds(store, u)).length, (await store.unembedded("u", 9)).total]).toEqual([
          5 - count,
          5 - count,
        ]);
      }
    });

    test("a fact survives changes to its source that leave what was said alone", async () => {
      const store = await fresh();
      await put(store, "u", turn, home);
      await put(store, "u", { ...turn, session: "t", key: "k", pinned: true, metadata: { seen: true } });
      await embed(store, "u", { turn: [[1, 0]] });
      await store.reindex("other", async () => {});
      expect(await listIds(store, u)).toEqual(["turn", "home"]);
      expect(await store.forget("u", { sessions: ["t"] })).toBe(2);
    });

    test("a fact survives the loss of another user's memory with its source's id", async () => {
      const store = await fresh();
      for (const user of ["u", "v", "w"]) await put(store, user, turn, home);
      expect(await store.forget("v", { ids: ["turn"] })).toBe(2);
      await put(store, "w", { ...turn, text: "changed" });
      expect(await listIds(store, { ...u, sources: ["turn"] })).toEqual(["home"]);
    });

    test.each([
      ["another source", fact("home", { other: "tea" })],
      ["no source", { id: "home", text: "fact home" }],
    ])("a fact that is given %s no longer goes with the old one", async (_, replacement) => {
      const store = await fresh();
      await put(store, "u", turn, other, home);
      await embed(store, "u", { home: [[1, 0]] });
      await put(store, "u", replacement, { ...turn, text: "changed" });
      expect(await listIds(store, { ...u, sources: ["turn"] })).toEqual([]);
      expect(await store.forget("u", { ids: ["turn"] })).toBe(1);
      expect((await search(store, u, { vectors: [[1, 0]] })).nearest).toEqual([["home"]]);
    });

    test("a source that is stored again does not bring its facts back", async () => {
      const store = await fresh();
      await put(store, "u", turn, other, home);
      await store.write("u", { remove: ["turn"], put: [turn] });
      await put(store, "u", { id: "home", text: "the id is used again" });
      expect(await holdersOf(store, u, "fact")).toEqual([]);
      expect(await store.forget("u", { ids: ["turn"] })).toBe(1);
    });

    test("a superseded fact is current again once its successor's source is forgotten", async () => {
      const store = await fresh();
      await put(store, "u", turn, { id: "later", text: "Now I live in York" });
      const york = fact("york", { later: "York" }, { key: "city", at: day(2) });
      await put(store, "u", york, { ...home, key: "city", at: day(1) });
      expect(await holdersOf(store, { ...u, asOf: Infinity }, "fact")).toEqual(["york"]);
      await store.forget("u", { ids: ["later"] });
      expect(await holdersOf(store, { ...u, asOf: Infinity }, "fact")).toEqual(["home"]);
    });

    test("the condition `sources` gives the facts that cite any of the ids", async () => {
      const store = await fresh();
      await put(store, "u", turn, other, home, fact("both", { turn: "Leeds", other: "tea" }));
      const citing = (...sources: string[]) => listIds(store, { ...u, sources });
      expect([await citing(), await citing("home"), await citing("other")]).toEqual([[], [], ["both"]]);
      expect(await citing("turn", "other")).toEqual(["home", "both"]);
      expect(await search(store, { ...u, sources: ["other"] }, { slices: [{}] })).toMatchObject({
        size: 1,
        slices: [["both"]],
      });
    });
  });
}
