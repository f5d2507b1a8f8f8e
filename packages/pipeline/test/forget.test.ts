import { expect, test } from "vitest";
import { openSqlite, put } from "../../store/test/support/helpers.ts";
import { openMemory } from "../src/index.ts";

const user = "ann";

test.each([
  ["a store that forgets keys itself", {}],
  ["a store that cannot", { forgetKeys: undefined }],
])("on %s, no value that was written before a key is erased survives", async (_, members) => {
  const inner = await openSqlite(":memory:");
  await put(inner, user, { id: "first", text: "Oslo", key: "home" }, { id: "other", text: "tea", key: "drink" });
  let rival: Promise<unknown> | undefined;
  const afterRival =
    (erase) =>
    async (...args) => {
      rival ??= put(inner, user, { id: "second", text: "Rome", key: "home" });
      await rival;
      return erase(...args);
    };
  const store = { ...inner, forget: afterRival(inner.forget), forgetKeys: afterRival(inner.forgetKeys), ...members };
  const memory = await openMemory({ store, embedder: false });

  expect(await memory.forget({ user, key: "home" })).toBe(2);
  expect((await memory.list({ user })).memories).toMatchObject([{ id: "other" }]);
});
