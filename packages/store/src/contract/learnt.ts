import type { Store } from "@agent-memlab/core";
import { assertSame } from "./assertions.ts";
import { day, embed, holdersOf, listAll, listIds, put } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };
const tea = { id: "a", text: "tea", metadata: { x: 1, y: 2 } };

export function learntMarks({ test, testWith, fresh }: Suite): void {
  const marked = (store: Store, user = "u"): Promise<string[]> => listIds(store, { user, learnt: true });

  test("a write marks the user's memories last, and passes over unknown ids", async () => {
    const store = await fresh();
    for (const user of ["u", "v"]) await put(store, user, tea, { id: "b", text: "tea" });
    assertSame(await marked(store), []);
    await store.write("u", { put: [{ id: "c", text: "tea" }], learnt: ["a", "a", "c", "later"] });
    await put(store, "u", { id: "later", text: "tea" });
    assertSame([await marked(store), await marked(store, "v")], [["a", "c"], []]);
    assertSame(await holdersOf(store, { ...u, learnt: false }, "tea"), ["b", "later"]);
  });

  test("a mark changes nothing else, and survives what a fact would", async () => {
    const store = await fresh();
    await put(store, "u", tea);
    await embed(store, "u", { a: [[1, 0]] });
    const before = await listAll(store, u);
    await store.write("u", { put: [], learnt: ["a"] });
    assertSame([await listAll(store, u), (await store.unembedded("u", 1)).total], [before, 0]);
    await put(store, "u", { ...tea, pinned: true, session: "s", metadata: {} });
    await store.reindex("other", () => embed(store, "u", { a: [[0, 1]] }, "other"));
    assertSame(await marked(store), ["a"]);
  });

  for (const change of [
    { text: "rum" },
    { speaker: "Bo" },
    { at: day(1) },
    { expiresAt: "9999-01-01T00:00:00.000Z" },
  ]) {
    const register = change.expiresAt ? testWith("expiry") : test;
    register(`a mark goes with the change ${JSON.stringify(change)}`, async () => {
      const store = await fresh();
      await store.write("u", { put: [tea], learnt: ["a"] });
      assertSame(await marked(store), ["a"]);
      await put(store, "u", { ...tea, ...change });
      assertSame([await marked(store), await listIds(store, { ...u, learnt: false })], [[], ["a"]]);
    });
  }

  test("a mark does not pass to a later memory with the same id", async () => {
    const store = await fresh();
    await store.write("u", { put: [tea], learnt: ["a"] });
    await store.write("u", { remove: ["a"], put: [tea] });
    assertSame(await marked(store), []);
  });
}
