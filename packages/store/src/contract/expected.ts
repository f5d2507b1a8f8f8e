import assert from "node:assert/strict";
import type { Store } from "@agent-memlab/core";
import { assertHas, assertSame } from "./assertions.ts";
import { embed, listAll, put } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };
const tea = { id: "a", text: "tea", metadata: { x: 1, y: 2 } };

export function expectedMemories({ test, fresh }: Suite): void {
  test("a write goes ahead when what it expects is stored, and is checked before it changes any", async () => {
    const store = await fresh();
    await put(store, "u", tea, { id: "b", text: "milk" });
    const expected = await listAll(store, u);
    await embed(store, "u", { a: [[1, 0]] });
    await store.write("u", { put: [], learnt: ["a"] });
    await store.write("u", { expected, remove: ["b"], put: [{ id: "a", text: "rum" }] });
    assertHas(await listAll(store, u), [{ id: "a", text: "rum" }]);
  });

  const changes: [string, (store: Store) => Promise<unknown>][] = [
    ["has other words", (store) => put(store, "u", { ...tea, text: "rum" })],
    ["has other metadata", (store) => put(store, "u", { ...tea, metadata: { x: 1 } })],
    ["is forgotten", (store) => store.forget("u", { ids: ["a"] })],
  ];
  for (const [how, change] of changes) {
    test(`when one ${how}, nothing of the write is stored`, async () => {
      const store = await fresh();
      for (const user of ["u", "v"]) await put(store, user, { id: "b", text: "milk" }, tea);
      const expected = await listAll(store, u);
      await change(store);
      const before = await listAll(store, u);
      const ledger = { session: "s", version: 1, value: "" };
      const write = store.write("u", { expected, ledger, remove: ["b"], put: [{ id: "c", text: "gin" }] });
      await assert.rejects(write, { code: "WRITE_CONFLICT" });
      assertSame([await listAll(store, u), await store.ledger("u", "s")], [before, undefined]);
    });
  }
}
