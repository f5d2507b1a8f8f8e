import assert from "node:assert/strict";
import { assertHas, assertSame } from "./assertions.ts";
import { embed, holdersOf, listIds, put, range, search } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };

export function sharing({ test, fresh, database }: Suite): void {
  test("several stores create one database at once, and all their writes land", async () => {
    const open = database();
    const stores = await Promise.all(range(6).map(open));
    await Promise.all(stores.map((store, i) => put(store, "u", { id: `m${i}`, text: "cat", session: "s" })));
    assertSame(
      await holdersOf(stores[0]!, u, "cat"),
      range(6).map((i) => `m${i}`),
    );
  });

  test("a store sees each change by another at its next read", async () => {
    const open = database();
    const [reader, writer] = [await open(), await open()];
    const seen = async () => {
      const { postings, nearest } = await search(reader, u, { terms: ["cat"], vectors: [[1, 0]] });
      return [Object.keys(postings[0]!).sort().join(""), nearest[0]!.join("")];
    };
    assertSame(await seen(), ["", ""]);
    await put(writer, "u", { id: "a", text: "cat" }, { id: "b", text: "cat" });
    assertSame(await seen(), ["ab", ""]);
    await embed(writer, "u", { a: [[1, 0]], b: [[0, 1]] });
    assertSame(await seen(), ["ab", "ab"]);
    await writer.reindex("other", () => embed(writer, "u", { a: [[0, 1]], b: [[1, 0]] }, "other"));
    assertSame(await seen(), ["ab", "ba"]);
    await put(writer, "u", { id: "a", text: "dog" });
    assertSame(await seen(), ["b", "b"]);
    await writer.forget("u", {});
    await put(writer, "u", { id: "c", text: "cat" });
    assertSame(await seen(), ["c", ""]);
  });

  test("of two writers with the same ledger version, one wins", async () => {
    const open = database();
    const stores = [await open(), await open()];
    const ledger = { session: "s", version: 1, value: "" };
    const writes = stores.map((store, i) => store.write("u", { put: [{ id: `m${i}`, text: "x" }], ledger }));
    assertHas(
      (await Promise.allSettled(writes)).filter(({ status }) => status === "rejected"),
      [{ reason: { code: "WRITE_CONFLICT" } }],
    );
    assert.equal((await listIds(stores[0]!, u)).length, 1);
  });

  test("a read during a large write sees none of it or all", async () => {
    const store = await fresh();
    let done = false;
    const drafts = range(5000).map((i) => ({ id: `m${i}`, text: `note ${i}` }));
    const write = store.write("u", { put: drafts }).finally(() => {
      done = true;
    });
    async function keepReading(): Promise<void> {
      while (!done) {
        await new Promise((resolve) => setTimeout(resolve, 5));
        const { size } = await search(store, u);
        assert.ok(size === 0 || size === 5000, `A read saw ${size} of the write's 5000 memories.`);
      }
    }
    await Promise.all([write, keepReading()]);
    assert.equal((await search(store, u)).size, 5000);
  });
}
