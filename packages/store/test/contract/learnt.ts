import type { Store } from "@agent-memlab/core";
import { describe, expect, test } from "vitest";
import { day, embed, holdersOf, listAll, listIds, put } from "../support/helpers.ts";

const u = { user: "u" };
const tea = { id: "a", text: "tea", metadata: { x: 1, y: 2 } };

export function learntMarks(fresh: () => Promise<Store>) {
  describe("learnt", () => {
    const marked = (store: Store, user = "u") => listIds(store, { user, learnt: true });

    test("a write marks the user's memories last, and passes over unknown ids", async () => {
      const store = await fresh();
      for (const user of ["u", "v"]) await put(store, user, tea, { id: "b", text: "tea" });
      expect(await marked(store)).toEqual([]);
      await store.write("u", { put: [{ id: "c", text: "tea" }], learnt: ["a", "a", "c", "later"] });
      await put(store, "u", { id: "later", text: "tea" });
      expect([await marked(store), await marked(store, "v")]).toEqual([["a", "c"], []]);
      expect(await holdersOf(store, { ...u, learnt: false }, "tea")).toEqual(["b", "later"]);
    });

    test("a mark changes nothing else, and survives what a fact would", async () => {
      const store = await fresh();
      await put(store, "u", tea);
      await embed(store, "u", { a: [[1, 0]] });
      const before = await listAll(store, u);
      await store.write("u", { put: [], learnt: ["a"] });
      expect([await listAll(store, u), (await store.unembedded("u", 1)).total]).toEqual([before, 0]);
      await put(store, "u", { ...tea, pinned: true, session: "s", metadata: {} });
      await store.reindex("other", () => embed(store, "u", { a: [[0, 1]] }, "other"));
      expect(await marked(store)).toEqual(["a"]);
    });

    test.each([{ text: "rum" }, { speaker: "Bo" }, { at: day(1) }, { expiresAt: "9999-01-01T00:00:00.000Z" }])(
      "a mark goes with the change %j",
      async (change) => {
        const store = await fresh();
        await store.write("u", { put: [tea], learnt: ["a"] });
        expect(await marked(store)).toEqual(["a"]);
        await put(store, "u", { ...tea, ...change });
        expect([await marked(store), await listIds(store, { ...u, learnt: false })]).toEqual([[], ["a"]]);
      },
    );

    test("a mark does not pass to a later memory with the same id", async () => {
      const store = await fresh();
      await store.write("u", { put: [tea], learnt: ["a"] });
      await store.write("u", { remove: ["a"], put: [tea] });
      expect(await marked(store)).toEqual([]);
    });
  });
}
