import { type Store, unit } from "@agent-memlab/core";
import { describe, expect, test } from "vitest";
import { embed, entriesAround, holdersOf, listAll, put, search } from "../support/helpers.ts";

const u = { user: "u" };
const mismatch = { code: "EMBEDDER_MISMATCH", message: expect.stringContaining("memlab reindex") };

export function vectors(fresh: () => Promise<Store>) {
  async function withMemories(ids: string) {
    const store = await fresh();
    await put(store, "u", ...[...ids].map((id) => ({ id, text: `cat ${id}` })));
    return store;
  }
  const waiting = async (store: Store) => (await store.unembedded("u", 10)).memories.map(({ id }) => id);
  const nearest = async (store: Store, vector: number[], embedder = "test") =>
    (await search(store, { ...u, embedder }, { vectors: [vector] })).nearest[0];

  describe("vectors", () => {
    test("text is found by keyword before its vector exists", async () => {
      const store = await withMemories("abc");
      await embed(store, "u", { b: [[1, 0]] });
      expect(await holdersOf(store, u, "cat")).toEqual(["a", "b", "c"]);
      expect(await store.unembedded("u", 1)).toMatchObject({ memories: [{ id: "a" }], total: 2 });
    });

    test("a memory is as near as its nearest passage, and its vectors come back exactly", async () => {
      const store = await withMemories("abcde");
      // biome-ignore format: a row per memory
      const given = { a: [[1, 1]], b: [[-1, 0.1], [9, 1], [8, 1]], c: [[0, 0]], d: [[-1, 1e-30]], e: [[1, 1]] };
      await entriesAround(store, u, "cat", 0);
      await embed(store, "u", given);
      expect(await nearest(store, [1, 0])).toEqual(["b", "a", "e", "c", "d"]);
      const entries = await entriesAround(store, u, "cat", 0);
      expect(entries.map((entry) => entry.vectors)).toEqual(Object.values(given).map((list) => list.map(unit)));
    });

    test("a query's array may be filled again, and may be used again after a write", async () => {
      const store = await withMemories("abc");
      await embed(store, "u", { a: [[1, 0]], b: [[0, 1]] });
      const query = Float32Array.of(1, 0);
      const best = () =>
        store.read({ ...u, embedder: "test" }, async (corpus) => {
          const { nearest } = await corpus.search({ terms: [], vectors: [query], slices: [], limit: 1 });
          return (await corpus.around(nearest[0], 0))[0].memory.id;
        });
      expect(await best()).toBe("a");
      query.set([-0.6, 0.8]);
      expect(await best()).toBe("b");
      await embed(store, "u", { c: [[-0.6, 0.8]] });
      expect(await best()).toBe("c");
    });

    test("vectors survive a change of metadata, but not of text or speaker", async () => {
      const store = await withMemories("abc");
      await embed(store, "u", { a: [[1, 0]], b: [[1, 0]], c: [[1, 0]] });
      await put(store, "u", { id: "a", text: "cat a", metadata: { n: 1 } }, { id: "b", text: "dog" });
      await put(store, "u", { id: "c", text: "cat c", speaker: "Tom" });
      expect([await nearest(store, [1, 0]), await waiting(store)]).toEqual([["a"], ["b", "c"]]);
    });

    test("two writers may embed the same memory", async () => {
      const store = await withMemories("a");
      await Promise.all([embed(store, "u", { a: [[1, 0]] }), embed(store, "u", { a: [[1, 0]] })]);
      expect((await entriesAround(store, u, "cat", 0))[0].vectors).toHaveLength(1);
    });

    test("another embedder is refused, even one of equal size", async () => {
      const store = await withMemories("ab");
      await embed(store, "u", { a: [[1, 0]] });
      await expect(store.checkEmbedder("other")).rejects.toMatchObject(mismatch);
      await expect(embed(store, "u", { b: [[1, 0]] }, "other")).rejects.toMatchObject(mismatch);
      await expect(nearest(store, [1, 0], "other")).rejects.toMatchObject(mismatch);
      expect(await holdersOf(store, u, "cat")).toEqual(["a", "b"]);
      expect((await store.stats()).embedder).toBe("test");
    });

    test("so is the same name with another number of dimensions", async () => {
      const store = await withMemories("ab");
      await embed(store, "u", { a: [[1, 0]] });
      await expect(embed(store, "u", { b: [[1, 0, 0]] })).rejects.toMatchObject(mismatch);
      await expect(nearest(store, [1, 0, 0])).rejects.toMatchObject(mismatch);
      await store.reindex("test", () => embed(store, "u", { b: [[1, 0, 0]] }));
      expect(await nearest(store, [1, 0, 0])).toEqual(["b"]);
    });

    test("of two embedders that start at once, one wins", async () => {
      const store = await withMemories("ab");
      const both = [embed(store, "u", { a: [[1, 0]] }, "one"), embed(store, "u", { b: [[1, 0]] }, "two")];
      expect((await Promise.allSettled(both)).map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    });

    test("a store with no vectors left takes any embedder", async () => {
      const store = await withMemories("ab");
      await embed(store, "u", { a: [[1, 0]] });
      await store.forget("u", { ids: ["a"] });
      expect(await nearest(store, [1, 0, 0], "other")).toEqual([]);
      await embed(store, "u", { b: [[1, 0, 0]] }, "other");
      expect(await nearest(store, [1, 0, 0], "other")).toEqual(["b"]);
    });

    test("an interrupted reindex carries on, and loses nothing", async () => {
      const store = await withMemories("ab");
      await embed(store, "u", { a: [[1, 0]], b: [[0, 1]] });
      const before = await listAll(store, u);
      expect(await nearest(store, [1, 0])).toEqual(["a", "b"]);

      const interrupted = store.reindex("other", async () => {
        await expect(store.checkEmbedder("test")).rejects.toMatchObject(mismatch);
        await embed(store, "u", { a: [[0, 1]] }, "other");
        throw new Error("interrupted");
      });
      await expect(interrupted).rejects.toThrow("interrupted");
      await store.reindex("other", async () => {
        expect(await waiting(store)).toEqual(["b"]);
        await embed(store, "u", { b: [[1, 0]] }, "other");
      });
      expect(await nearest(store, [1, 0], "other")).toEqual(["b", "a"]);
      expect(await listAll(store, u)).toEqual(before);

      await store.reindex(undefined, async () => {});
      expect([await waiting(store), await holdersOf(store, u, "cat")]).toEqual([[], ["a", "b"]]);
      await store.reindex("other", async () => {});
      expect(await waiting(store)).toEqual(["a", "b"]);
    });
  });
}
