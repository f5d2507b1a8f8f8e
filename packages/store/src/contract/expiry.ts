import assert from "node:assert/strict";
import type { Store } from "@agent-memlab/core";
import { assertDiffers, assertHas, assertSame } from "./assertions.ts";
import { day, dayTime, embed, fact, idsAround, listAll, listIds, put, search } from "./calls.ts";
import { openWithoutSweeps, setClock } from "./clock.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };
const brief = { id: "brief", text: "the door code", expiresAt: day(10) };
const lasting = { id: "lasting", text: "the door is red" };

/** What each kind of read gives. */
async function everyRead(store: Store, user: string): Promise<Record<string, unknown>> {
  const scope = { user, asOf: Infinity };
  const slices = [{}, { pinned: true as const }, { keyed: true as const }, { speaker: "Bo" }];
  const { memories, total } = await store.unembedded(user, 1);
  return {
    list: await listIds(store, { user }),
    firstPage: (await store.list(scope, { limit: 1 })).memories.map(({ id }) => id),
    found: await search(store, scope, { terms: ["door"], vectors: [[1, 0]], slices }),
    nearest: (await search(store, scope, { vectors: [[1, 0]], limit: 1 })).nearest,
    around: await idsAround(store, scope, "red", 3),
    speakers: await store.speakers(user),
    stats: (await store.stats(user)).users.map(({ user, ...counts }) => counts),
    unembedded: [memories.map(({ id }) => id), total],
  };
}

export function expiry({ test, testWith, fresh }: Suite): void {
  test("from its moment on, every read is as if the memory had never been stored", async () => {
    const store = await openWithoutSweeps(fresh);
    const expiring = [
      { ...brief, speaker: "Bo", session: "s", key: "door", pinned: true, at: day(3) },
      { id: "waiting", text: "door door door", session: "t", expiresAt: day(10) },
    ];
    const kept = [
      { ...lasting, speaker: "Ann", session: "s", key: "door", at: day(2) },
      { id: "paint", text: "red paint", session: "s", expiresAt: day(20) },
    ];
    await put(store, "u", ...expiring, ...kept);
    await put(store, "control", ...kept);
    for (const user of ["u", "control"]) await embed(store, user, { brief: [[1, 0]], lasting: [[0, 1]] });

    const [before, after] = [await everyRead(store, "u"), await everyRead(store, "control")];
    for (const [name, read] of Object.entries(before)) assertDiffers(read, after[name], name);
    setClock(dayTime(10) - 1);
    assertSame(await everyRead(store, "u"), before);
    setClock(dayTime(10));
    assertSame(await everyRead(store, "u"), after);
    setClock(dayTime(20));
    assertSame(await listIds(store, u), ["lasting"]);
  });

  test("asking about an earlier moment does not bring it back", async () => {
    const store = await openWithoutSweeps(fresh);
    await put(store, "u", { ...lasting, key: "k", at: day(1) }, { ...brief, key: "k", at: day(2) });
    assertSame(await listIds(store, { ...u, asOf: dayTime(5) }), ["brief"]);
    setClock(dayTime(10));
    assertSame(await listIds(store, { ...u, asOf: dayTime(5) }), ["lasting"]);
    assertSame(await store.read(u, (corpus) => corpus.around([2], 0)), []);
  });

  test("a user whose memories have all expired is in no statistics", async () => {
    const store = await openWithoutSweeps(fresh);
    await put(store, "u", brief);
    await put(store, "v", lasting);
    setClock(dayTime(10));
    assertHas((await store.stats()).users, [{ user: "v" }]);
    assertSame((await store.stats("u")).users, []);
  });

  test("a read that began before the moment sees one state to its end", async () => {
    const store = await openWithoutSweeps(fresh);
    await put(store, "u", brief);
    const entries = await store.read(u, async (corpus) => {
      const { slices } = await corpus.search({ terms: [], vectors: [], slices: [{}], limit: 5 });
      setClock(dayTime(10));
      return corpus.around(slices[0]!, 0);
    });
    assertHas(entries, [{ memory: brief }]);
  });

  test("a put can give a memory more time, less time or no end", async () => {
    const store = await openWithoutSweeps(fresh);
    await put(store, "u", ...["more", "less", "endless"].map((id) => ({ ...brief, id })));
    await put(store, "u", { ...brief, id: "more", expiresAt: day(20) }, { ...brief, id: "less", expiresAt: day(5) });
    await put(store, "u", { id: "endless", text: brief.text });
    for (const today of [5, 10]) {
      setClock(dayTime(today));
      assertSame(await listIds(store, u), ["more", "endless"]);
    }
  });

  testWith("facts")("an expired id that is put again is a new memory, with nothing of the old one's", async () => {
    const store = await openWithoutSweeps(fresh);
    await store.write("u", { put: [brief, fact("code", { brief: "code" }), lasting], learnt: ["brief"] });
    await embed(store, "u", { brief: [[1, 0]] });
    setClock(dayTime(10));
    assertSame(await put(store, "u", { ...brief, expiresAt: undefined }), {
      added: 1,
      replaced: 0,
      unchanged: 0,
    });
    assertSame(await listIds(store, u), ["lasting", "brief"]);
    assertSame(await listIds(store, { ...u, learnt: true }), []);
    assert.equal((await store.unembedded("u", 9)).total, 2);
  });

  testWith("facts")("an expired memory is no source, and is not what a write expected", async () => {
    const store = await openWithoutSweeps(fresh);
    await put(store, "u", brief);
    const expected = await listAll(store, u);
    setClock(dayTime(10));
    const revival = store.write("u", { expected, put: [{ ...brief, expiresAt: day(20) }] });
    await assert.rejects(revival, { code: "WRITE_CONFLICT" });
    assertHas(await put(store, "u", fact("code", { brief: "code" })), { added: 0, unsourced: 1 });
  });

  testWith("facts", "forgetKeys")("forget deletes expired memories without counting them", async () => {
    const store = await openWithoutSweeps(fresh);
    for (const forget of [() => store.forget("u", {}), () => store.forgetKeys!("u", ["k"])]) {
      setClock(dayTime(1));
      const soon = fact("soon", { lasting: "red" }, { expiresAt: day(10) });
      await put(store, "u", { ...brief, key: "k" }, { ...lasting, key: "k" }, soon);
      setClock(dayTime(10));
      assert.equal(await forget(), 1);
      // Were they only hidden, they would show again.
      setClock(dayTime(1));
      assertSame(await listIds(store, u), []);
    }
  });

  testWith("facts")("a fact expires with the first of its sources, or sooner if it says so", async () => {
    const store = await openWithoutSweeps(fresh);
    const quotes = { lasting: "door", later: "door", brief: "door" };
    const given = [undefined, day(30), day(5)].map((expiresAt, i) => fact(`f${i}`, quotes, { expiresAt }));
    await put(store, "u", lasting, { ...brief, id: "later", expiresAt: day(20) }, brief, ...given);
    const stored = await listAll(store, { ...u, sources: ["brief"] });
    assertSame(
      stored.map(({ expiresAt }) => expiresAt),
      [day(10), day(10), day(5)],
    );
    assertHas(await put(store, "u", ...given), { unchanged: 3 });
  });
}
