import assert from "node:assert/strict";
import { unit } from "@agent-memlab/core";
import { assertHas, assertSame } from "./assertions.ts";
import { day, dayTime, embed, entriesAround, fact, idsAround, listAll, listIds, put, search } from "./calls.ts";
import { openWithoutSweeps, setClock } from "./clock.ts";
import type { Suite } from "./suite.ts";

export function invariants({ test, testWith, fresh }: Suite): void {
  test("invariant: a read or write touches one user's memories, and no other user's data moves a score", async () => {
    const store = await fresh();
    const note = { id: "m1", session: "s", key: "pet", pinned: true };
    const everything = { terms: ["cat"], vectors: [[1, 0]], slices: [{}, { pinned: true as const }] };
    const seenByAnn = async () => [
      await search(store, { user: "ann", asOf: Infinity }, everything),
      await entriesAround(store, { user: "ann" }, "cat", 5),
      await store.speakers("ann"),
      await store.unembedded("ann", 10),
      (await store.stats("ann")).users,
    ];
    await put(store, "ann", { ...note, text: "a cat", speaker: "Ann", at: day(1) });
    await embed(store, "ann", { m1: [[0, 1]] });
    const alone = await seenByAnn();

    const others = ["anna", "ann%", "ann/x", "Ann", "ann ", "an_", "ann' OR '1'='1"];
    for (const user of others) {
      await put(store, user, { ...note, text: "cat cat cat", speaker: user, at: day(2) }, { id: "m2", text: "cat" });
      await embed(store, user, { m1: [[1, 0]] });
    }
    assertSame(await seenByAnn(), alone);
    for (const user of others) assertSame(await store.speakers(user), [user]);

    for (const user of others) assert.equal(await store.forget(user, {}), 2);
    assertSame(await seenByAnn(), alone);
  });

  test("invariant: a memory that is superseded at the moment asked about never returns, as a candidate or as a neighbour", async () => {
    const store = await fresh();
    const job = { key: "employer", session: "s", speaker: "Priya", pinned: true };
    await put(store, "u", { ...job, id: "new", text: "job at Calico", at: day(20) });
    await put(store, "u", { id: "chat", text: "lunch", session: "s", at: day(1) });
    await put(store, "u", { ...job, id: "old", text: "job at Brindle", at: day(10) });
    await embed(store, "u", { old: [[1, 0]], new: [[0, 1]] });

    for (const [asOf, current] of [
      [Infinity, ["new"]],
      [dayTime(20), ["new"]],
      [dayTime(20) - 1, ["old"]],
      [dayTime(5), []],
    ] as const) {
      const scope = { user: "u", asOf };
      const slices = [{ speaker: "Priya" }, { pinned: true as const }];
      const found = await search(store, scope, { terms: ["job"], vectors: [[1, 0]], slices });
      assertSame([Object.keys(found.postings[0]!), ...found.nearest, ...found.slices], Array(4).fill(current));
      assertSame((await idsAround(store, scope, "lunch", 2)).sort(), ["chat", ...current]);
    }
    // A filter that hides the new value does not bring back the old one.
    assertSame(await listIds(store, { user: "u", asOf: Infinity, to: dayTime(15) }), ["chat"]);
  });

  test("invariant: a forgotten memory is gone, and a vector that arrives late for it does not land", async () => {
    const store = await fresh();
    await put(store, "u", { id: "a", text: "secret" }, { id: "b", text: "secret too" }, { id: "c", text: "kept" });
    const { memories } = await store.unembedded("u", 2);
    assert.equal(await store.forget("u", { ids: ["a", "b"] }), 2);
    await put(store, "u", { id: "b", text: "the id is used again" });

    const late = memories.map((memory) => ({ memory, vectors: [unit([1, 0])] }));
    await store.putVectors("u", "test", late);

    assertSame(
      (await listAll(store, { user: "u" })).map(({ text }) => text),
      ["kept", "the id is used again"],
    );
    const found = await search(store, { user: "u" }, { terms: ["secret"], vectors: [[1, 0]] });
    assertHas(found, { size: 2, nearest: [[]] });
    assertSame(found.postings, [{}]);
    assert.equal((await store.unembedded("u", 10)).total, 2);
  });

  testWith(
    "facts",
    "expiry",
    "forgetKeys",
  )("invariant: a fact does not outlive its sources", async () => {
    const store = await openWithoutSweeps(fresh);
    const turn = { id: "turn", text: "I moved to Leeds", at: day(1), session: "s", key: "k", expiresAt: day(10) };
    const other = { id: "other", text: "I like tea" };
    const endings: Record<string, (user: string) => unknown> = {
      "forgotten by id": (user) => store.forget(user, { ids: ["turn"] }),
      "forgotten by session": (user) => store.forget(user, { sessions: ["s"] }),
      "forgotten by key": (user) => store.forgetKeys!(user, ["k"]),
      "forgotten with all": (user) => store.forget(user, {}),
      removed: (user) => store.write(user, { put: [], remove: ["turn"] }),
      "given other words": (user) => put(store, user, { ...turn, text: "I never moved to Leeds" }),
      "given another speaker": (user) => put(store, user, { ...turn, speaker: "Bo" }),
      "given another time": (user) => put(store, user, { ...turn, at: day(2) }),
      "given less time": (user) => put(store, user, { ...turn, expiresAt: day(5) }),
      "made a fact": (user) => put(store, user, fact("turn", { other: "tea" }, turn)),
      expired: () => setClock(dayTime(10)),
    };
    for (const [user, end] of Object.entries(endings)) {
      const traces = async () => {
        const { postings, nearest } = await search(store, { user }, { terms: ["fact"], vectors: [[1, 0]] });
        return [
          await listIds(store, { user, ids: ["one", "two"] }),
          Object.keys(postings[0]!).sort(),
          nearest[0]!.sort(),
        ];
      };
      await put(store, user, turn, other, fact("one", { turn: "Leeds" }), fact("two", { other: "tea", turn: "Leeds" }));
      await embed(store, user, { one: [[1, 0]], two: [[0, 1]] });
      assertSame(await traces(), Array(3).fill(["one", "two"]));
      await end(user);
      assertSame(await traces(), [[], [], []], `the source was ${user}`);
    }
  });
}
