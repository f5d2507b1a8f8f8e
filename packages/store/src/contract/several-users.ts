import assert from "node:assert/strict";
import type { Corpus, ReadScope, Store } from "@agent-memlab/core";
import { assertSame } from "./assertions.ts";
import { embed, put, range } from "./calls.ts";
import type { Suite } from "./suite.ts";

/** As a caller does it: with `readMany` where there is one, and otherwise by nesting. */
function readAll<T>(store: Store, scopes: ReadScope[], use: (corpora: Corpus[]) => Promise<T>): Promise<T> {
  if (store.readMany) return store.readMany(scopes, use);
  const [first, ...rest] = scopes;
  if (!first) return use([]);
  return store.read(first, (corpus) => readAll(store, rest, (others) => use([corpus, ...others])));
}

type Contents = { size: number; holders: number; near: number; texts: string[] };

async function contentsOf(corpus: Corpus): Promise<Contents> {
  const vectors = [Float32Array.of(1, 0)];
  const { size, postings, nearest } = await corpus.search({ terms: ["cat"], vectors, slices: [], limit: 9 });
  const texts = (await corpus.around(range(9), 1)).map(({ memory }) => memory.text);
  return { size, holders: postings[0]!.refs.length, near: nearest[0]!.length, texts };
}

export function severalUsers({ test, fresh }: Suite): void {
  async function filled(): Promise<Store> {
    const store = await fresh();
    await put(store, "ann", { id: "a", text: "Ann's cat", session: "s" });
    await put(store, "bo", { id: "a", text: "Bo's cat", session: "s" }, { id: "b", text: "Bo's dog", session: "s" });
    await embed(store, "bo", { a: [[1, 0]] });
    return store;
  }

  test("each corpus shows its own user and scope alone, in the order asked", async () => {
    const scopes = [{ user: "bo" }, { user: "nobody" }, { user: "ann" }, { user: "bo", ids: ["b"] }];
    assertSame(await readAll(await filled(), scopes, (corpora) => Promise.all(corpora.map(contentsOf))), [
      { size: 2, holders: 1, near: 1, texts: ["Bo's cat", "Bo's dog"] },
      { size: 0, holders: 0, near: 0, texts: [] },
      { size: 1, holders: 1, near: 0, texts: ["Ann's cat"] },
      { size: 1, holders: 0, near: 0, texts: ["Bo's dog"] },
    ]);
  });

  for (const user of ["ann", "bo"]) {
    test(`a forget of ${user}'s meanwhile leaves each corpus in one state`, async () => {
      const store = await filled();
      const seen = await readAll(store, [{ user: "ann" }, { user: "bo" }], async ([ann, bo]) => {
        await store.forget(user, { ids: ["a"] });
        return [await contentsOf(ann!), await contentsOf(bo!)];
      });
      for (const { size, texts } of seen) assert.equal(texts.length, size);
      assert.equal(seen[user === "ann" ? 1 : 0]!.size, user === "ann" ? 2 : 1);
    });
  }

  test("another embedder in any scope is refused", async () => {
    const reading = readAll(await filled(), [{ user: "ann" }, { user: "bo", embedder: "other" }], async () => {});
    await assert.rejects(reading, { code: "EMBEDDER_MISMATCH" });
  });

  test("many such reads at once do not wait for each other's connections", async () => {
    const store = await filled();
    const scopes = range(12).map(() => ({ user: "bo" }));
    const reads = range(12).map(() => readAll(store, scopes, async (corpora) => (await contentsOf(corpora[11]!)).size));
    assertSame(await Promise.all(reads), Array(12).fill(2));
  });
}
