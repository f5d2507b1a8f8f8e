import assert from "node:assert/strict";
import { type Conditions, indexTerms } from "@agent-memlab/core";
import { assertHas, assertSame } from "./assertions.ts";
import { day, dayTime, embed, entriesAround, idsAround, listIds, put, range, search } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };

export function searching({ test, fresh }: Suite): void {
  test("an unknown user has nothing", async () => {
    const found = await search(await fresh(), u, { terms: ["cat"], vectors: [[1, 0]], slices: [{}] });
    assertSame(found, { size: 0, meanLength: 0, sessionCount: 0, postings: [{}], nearest: [[]], slices: [[]] });
  });

  test("postings count the terms of the text, and not the speaker", async () => {
    const store = await fresh();
    await put(
      store,
      "u",
      { id: "a", text: "Cats chase cats", speaker: "Tom", session: "s" },
      { id: "b", text: "A cat", session: "t" },
      { id: "c", text: "?!" },
      { id: "d", text: "東京 constructor" },
    );
    // Which terms other scripts have is the analyser's affair.
    const mixed = indexTerms("東京 constructor");
    const japanese = mixed.find((term) => term.includes("東"))!;
    const found = await search(store, u, { terms: ["cat", "tom", japanese, "__proto__", "cat"] });
    const cat = { a: { count: 2, length: 3 }, b: { count: 1, length: 1 } };
    const d = { count: mixed.filter((term) => term === japanese).length, length: mixed.length };
    assertSame(found.postings, [cat, {}, { d }, {}, cat]);
    assertHas(found, { size: 4, meanLength: (3 + 1 + mixed.length) / 4, sessionCount: 2 });
  });

  const filters: Conditions[] = [
    { sessions: ["far"] },
    { speakers: ["Far"] },
    { to: dayTime(2) },
    { metadata: { n: 1, empty: null } },
    { ids: ["far"] },
    { keys: ["far"] },
  ];
  for (const filter of filters) {
    test(`the filter ${JSON.stringify(filter)} comes before any cut`, async () => {
      const store = await fresh();
      const near = range(30).map((i) => ({ id: `m${i}`, text: "cat", at: day(2), metadata: { n: i % 2 ? 1 : "1" } }));
      const far = { id: "far", text: "cat", speaker: "Far", session: "far", key: "far", at: day(1) };
      await put(store, "u", ...near, { ...far, metadata: { n: 1, empty: null } });
      await embed(store, "u", { ...Object.fromEntries(near.map(({ id }) => [id, [[1, 0]]])), far: [[-1, 0]] });

      const found = await search(store, { ...u, ...filter }, { vectors: [[1, 0]], slices: [{}], limit: 3 });
      assertHas(found, { size: 1, nearest: [["far"]], slices: [["far"]] });
      assertSame(await listIds(store, { ...u, ...filter }), ["far"]);
    });
  }

  test("slices come latest first, and only pins are never cut", async () => {
    const store = await fresh();
    const days = [3, 1, 2, 2, 5];
    await put(
      store,
      "u",
      ...days.map((n, i) => ({ id: `m${i}`, text: "x", at: day(n), speaker: i % 2 ? "A" : "B", pinned: i < 3 })),
    );
    const period = { from: dayTime(2), to: dayTime(3) };
    const slices = [{}, { speaker: "A" }, { period }, { speaker: "B", period }, { pinned: true as const }];
    assertSame((await search(store, u, { slices: [...slices, { speaker: "C" }], limit: 2 })).slices, [
      ["m4", "m0"],
      ["m3", "m1"],
      ["m3", "m2"],
      ["m2"],
      ["m0", "m2", "m1"],
      [],
    ]);
  });

  test("neighbours share a session, and a forgotten one leaves a gap", async () => {
    const store = await fresh();
    for (const i of range(5)) {
      await put(store, "u", { id: `s${i}`, text: `s${i}`, session: "s" }, { id: `t${i}`, text: "x", session: "t" });
    }
    await put(store, "u", { id: "alone", text: "solo" }, { id: "apart", text: "apart" });
    assertSame(await idsAround(store, u, "s2", 1), ["s1", "s2", "s3"]);
    assertSame(await idsAround(store, u, "solo", 3), ["alone"]);

    await store.forget("u", { ids: ["s1"] });
    await put(store, "u", { id: "s3", text: "moved", session: "t" });
    assertSame(await idsAround(store, u, "s2", 1), ["s2"]);
    assertSame(
      (await entriesAround(store, u, "s2", 2)).map(({ position }) => position),
      [0, 2, 4],
    );
    assertSame(await idsAround(store, u, "move", 1), ["s3", "t4"]);
  });

  test("speakers are sorted, and leave with their last memory", async () => {
    const store = await fresh();
    await put(store, "u", ...["Zoë", "ann", "Bo", "Bo"].map((speaker, i) => ({ id: `m${i}`, text: "x", speaker })));
    assertSame(await store.speakers("u"), ["Bo", "Zoë", "ann"]);
    await store.forget("u", { ids: ["m0", "m2"] });
    assertSame(await store.speakers("u"), ["Bo", "ann"]);
  });

  test("a read sees one state, whatever is written meanwhile", async () => {
    const store = await fresh();
    await put(store, "u", { id: "a", text: "cat", session: "s" }, { id: "b", text: "cat", session: "s" });
    const seen = await store.read(u, async (corpus) => {
      const cats = async () => (await corpus.search({ terms: ["cat"], vectors: [], slices: [], limit: 1 })).postings;
      const refs = Array.from((await cats())[0]!.refs);
      await put(store, "u", { id: "a", text: "dog", session: "s" }, { id: "c", text: "cow", session: "s" });
      await store.speakers("u");
      assertSame(Array.from((await cats())[0]!.refs), refs);
      return { cats: refs.length, texts: (await corpus.around(refs, 1)).map(({ memory }) => memory.text) };
    });
    const before = { cats: 2, texts: ["cat", "cat"] };
    const after = { cats: 1, texts: ["dog", "cat", "cow"] };
    assertSame(seen, seen.cats === before.cats ? before : after);
  });

  test("an error from the borrower passes through, and the store goes on", async () => {
    const store = await fresh();
    const mine = new SyntaxError("mine");
    for (const _ of range(12)) {
      const reading = store.read(u, () => Promise.reject(mine));
      await assert.rejects(reading, (error) => error === mine);
    }
    assertSame(await listIds(store, u), []);
  });
}
