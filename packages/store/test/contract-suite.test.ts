// The contract itself: what it catches, skips and leaves behind.
import type { Store } from "@agent-memlab/core";
import { expect, test } from "vitest";
import { assertExactly, assertHas, assertSame } from "../src/contract/assertions.ts";
import { storeContract } from "../src/contract/store-contract.ts";
import { openSqliteStore } from "../src/index.ts";

/** Runs the parts whose titles match, on SQLite with some of its members replaced. */
async function outcomesOf(parts: RegExp, replace: (store: Store) => Partial<Store>, lacks = []) {
  const outcomes = { passed: [], failed: [], skipped: [], stores: [] };
  const tests = [];
  const skip = (title) => outcomes.skipped.push(title);
  storeContract({
    describe: (title, body) => parts.test(title) && body(),
    it: Object.assign((title, body) => tests.push({ title, body }), { skip }),
    async open() {
      const store = await openSqliteStore({ path: ":memory:" });
      outcomes.stores.push(store);
      return { ...store, ...replace(store) };
    },
    lacks: ["sharing", ...lacks],
  });
  for (const { title, body } of tests) {
    await body().then(
      () => outcomes.passed.push(title),
      (error) => outcomes.failed.push(`${title}: ${error.message}`),
    );
  }
  return outcomes;
}

/** Any use of what came after the first release throws. */
const firstRelease = (store: Store): Partial<Store> => ({
  ...{ supports: undefined, forgetKeys: undefined, ledgers: undefined, putLedger: undefined },
  async write(user, write) {
    if (write.expected || write.learnt || write.put.some((it) => it.sources || it.expiresAt)) throw new Error("new");
    return store.write(user, write);
  },
});

test("a store with only the first release's members passes, once it says what it lacks", async () => {
  const { passed, failed, skipped } = await outcomesOf(/./, firstRelease, ["expiry", "facts", "forgetKeys", "ledgers"]);
  expect(failed).toEqual([]);
  expect(passed).toContain("after any run of writes, reads agree with a plain map");
  expect(skipped).toContain("forgetKeys takes every value of those keys, and nothing else");
});

test("`lacks` cannot excuse a store from what it offers", async () => {
  const { failed } = await outcomesOf(/capabilities/, () => ({}), ["facts"]);
  expect(failed).toEqual([expect.stringContaining("The store lacks [], and `lacks` says [facts].")]);
});

test.each<[string, RegExp, (store: Store) => Partial<Store>]>([
  ["asOf", /random writes/, (store) => ({ list: (scope, page) => store.list({ ...scope, asOf: undefined }, page) })],
  ["remove", /random writes/, (store) => ({ write: (user, write) => store.write(user, { ...write, remove: [] }) })],
  ["learnt", /random facts/, (store) => ({ write: (user, write) => store.write(user, { ...write, learnt: [] }) })],
])("the random steps catch a store that ignores %s, and are listed", async (_, part, replace) => {
  expect((await outcomesOf(part, replace)).failed).toEqual([expect.stringContaining('After these steps:\n{"put":')]);
});

test("failing tests close their stores and release the clock", async () => {
  const realDate = Date;
  const { failed, stores } = await outcomesOf(/expiry/, () => ({ write: () => Promise.reject(new Error("broken")) }));
  expect(failed.length).toBeGreaterThan(1);
  expect(failed).toHaveLength(stores.length);
  expect(Date).toBe(realDate);
  for (const store of stores) await expect(store.stats()).rejects.toMatchObject({ code: "STORE_CLOSED" });
});

test.each([
  [{ open: undefined }, "options.open"],
  [{ it: () => {} }, "options.it"],
  [{ lacks: ["vectors"] }, "options.lacks[0]"],
])("the options %o are refused", (wrong, field) => {
  const options = { describe: () => {}, it: test, open: () => {}, ...wrong };
  expect(() => storeContract(options)).toThrow(expect.objectContaining({ code: "INVALID_INPUT", field }));
});

test.each([
  [assertSame, [{ a: 1, b: 2 }], [{ a: 1 }]],
  [assertSame, [1, undefined], [1]],
  [assertSame, { a: null }, {}],
  [assertSame, new Set(["a"]), new Set(["b"])],
  [assertSame, Float32Array.of(1), [1]],
  [assertExactly, { a: undefined }, {}],
  [assertHas, [{ a: 1 }, { a: 1 }], [{ a: 1 }]],
  [assertHas, [], [{ a: 1 }]],
  [assertHas, { a: { b: "1" } }, { a: { b: 1 } }],
  [assertHas, { reason: new Error("no code") }, { reason: { code: "WRITE_CONFLICT" } }],
])("%o refuses %o for %o", (assertion, actual, expected) => {
  expect(() => assertion(actual, expected)).toThrow(expect.objectContaining({ code: "ERR_ASSERTION" }));
});
