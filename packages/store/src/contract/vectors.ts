import assert from "node:assert/strict";
import { type Store, unit } from "@agent-memlab/core";
import { assertHas, assertSame } from "./assertions.ts";
import { embed, entriesAround, holdersOf, listAll, put, search } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };
const mismatch = { code: "EMBEDDER_MISMATCH" };

export function vectors({ test, fresh }: Suite): void {
  async function withMemories(ids: string): Promise<Store> {
    const store = await fresh();
    await put(store, "u", ...[...ids].map((id) => ({ id, text: `cat ${id}` })));
    return store;
  }
  const waiting = async (store: Store): Promise<string[]> =>
    (await store.unembedded("u", 10)).memories.map(({ id }) => id);
  const nearest = async (store: Store, vector: number[], embedder = "test"): Promise<string[] | undefined> =>
    (await search(store, { ...u, embedder }, { vectors: [vector] })).nearest[0];

  test("text is found by keyword before its vector exists", async () => {
    const store = await withMemories("abc");
    await embed(store, "u", { b: [[1, 0]] });
    assertSame(await holdersOf(store, u, "cat"), ["a", "b", "c"]);
    assertHas(await store.unembedded("u", 1), { memories: [{ id: "a" }], total: 2 });
  });

  test("a memory is as near as its nearest passage, and its vectors come back exactly", async () => {
    const store = await withMemories("abcde");
    // biome-ignore format: a row per memory
    const given = { a: [[1, 1]], b: [[-1, 0.1], [9, 1], [8, 1]], c: [[0, 0]], d: [[-1, 1e-30]], e: [[1, 1]] };
    await entriesAround(store, u, "cat", 0);
    await embed(store, "u", given);
    assertSame(await nearest(store, [1, 0]), ["b", "a", "e", "c", "d"]);
    const entries = await entriesAround(store, u, "cat", 0);
    assertSame(
      entries.map((entry) => entry.vectors),
      Object.values(given).map((list) => list.map(unit)),
    );
  });

  test("a query's array may be filled again, and may be used again after a write", async () => {
    const store = await withMemories("abc");
    await embed(store, "u", { a: [[1, 0]], b: [[0, 1]] });
    const query = Float32Array.of(1, 0);
    const best = () =>
      store.read({ ...u, embedder: "test" }, async (corpus) => {
        const { nearest } = await corpus.search({ terms: [], vectors: [query], slices: [], limit: 1 });
        return (await corpus.around(nearest[0]!, 0))[0]!.memory.id;
      });
    assert.equal(await best(), "a");
    query.set([-0.6, 0.8]);
    assert.equal(await best(), "b");
    await embed(store, "u", { c: [[-0.6, 0.8]] });
    assert.equal(await best(), "c");
  });

  test("vectors survive a change of metadata, but not of text or speaker", async () => {
    const store = await withMemories("abc");
    await embed(store, "u", { a: [[1, 0]], b: [[1, 0]], c: [[1, 0]] });
    await put(store, "u", { id: "a", text: "cat a", metadata: { n: 1 } }, { id: "b", text: "dog" });
    await put(store, "u", { id: "c", text: "cat c", speaker: "Tom" });
    assertSame([await nearest(store, [1, 0]), await waiting(store)], [["a"], ["b", "c"]]);
  });

  test("two writers may embed the same memory", async () => {
    const store = await withMemories("a");
    await Promise.all([embed(store, "u", { a: [[1, 0]] }), embed(store, "u", { a: [[1, 0]] })]);
    assert.equal((await entriesAround(store, u, "cat", 0))[0]!.vectors.length, 1);
  });

  test("another embedder is refused, even one of equal size", async () => {
    const store = await withMemories("ab");
    await embed(store, "u", { a: [[1, 0]] });
    await assert.rejects(store.checkEmbedder("other"), mismatch);
    await assert.rejects(embed(store, "u", { b: [[1, 0]] }, "other"), mismatch);
    await assert.rejects(nearest(store, [1, 0], "other"), mismatch);
    assertSame(await holdersOf(store, u, "cat"), ["a", "b"]);
    assert.equal((await store.stats()).embedder, "test");
  });

  test("so is the same name with another number of dimensions", async () => {
    const store = await withMemories("ab");
    await embed(store, "u", { a: [[1, 0]] });
    await assert.rejects(embed(store, "u", { b: [[1, 0, 0]] }), mismatch);
    await assert.rejects(nearest(store, [1, 0, 0]), mismatch);
    await store.reindex("test", () => embed(store, "u", { b: [[1, 0, 0]] }));
    assertSame(await nearest(store, [1, 0, 0]), ["b"]);
  });

  test("of two embedders that start at once, one wins", async () => {
    const store = await withMemories("ab");
    const both = [embed(store, "u", { a: [[1, 0]] }, "one"), embed(store, "u", { b: [[1, 0]] }, "two")];
    assertSame((await Promise.allSettled(both)).map(({ status }) => status).sort(), ["fulfilled", "rejected"]);
  });

  test("a store with no vectors left takes any embedder", async () => {
    const store = await withMemories("ab");
    await embed(store, "u", { a: [[1, 0]] });
    await store.forget("u", { ids: ["a"] });
    assertSame(await nearest(store, [1, 0, 0], "other"), []);
    await embed(store, "u", { b: [[1, 0, 0]] }, "other");
    assertSame(await nearest(store, [1, 0, 0], "other"), ["b"]);
  });

  test("an interrupted reindex carries on, and loses nothing", async () => {
    const store = await withMemories("ab");
    await embed(store, "u", { a: [[1, 0]], b: [[0, 1]] });
    const before = await listAll(store, u);
    assertSame(await nearest(store, [1, 0]), ["a", "b"]);

    const interrupted = store.reindex("other", async () => {
      await assert.rejects(store.checkEmbedder("test"), mismatch);
      await embed(store, "u", { a: [[0, 1]] }, "other");
      throw new Error("interrupted");
    });
    await assert.rejects(interrupted, /interrupted/);
    await store.reindex("other", async () => {
      assertSame(await waiting(store), ["b"]);
      await embed(store, "u", { b: [[1, 0]] }, "other");
    });
    assertSame(await nearest(store, [1, 0], "other"), ["b", "a"]);
    assertSame(await listAll(store, u), before);

    await store.reindex(undefined, async () => {});
    assertSame([await waiting(store), await holdersOf(store, u, "cat")], [[], ["a", "b"]]);
    await store.reindex("other", async () => {});
    assertSame(await waiting(store), ["a", "b"]);
  });
}
