import assert from "node:assert/strict";
import { assertHas, assertSame } from "./assertions.ts";
import type { Suite } from "./suite.ts";

// The first halves of the SHA-256 of "a", "b" and "c".
const A = "ca978112ca1bbdcafac231b39a23dc4d";
const B = "3e23e8160039594a33894f6564e1b134";
const C = "2e7d2c03a9507ae265ecf5b5356885a5";

export function ledgers({ test, fresh }: Suite): void {
  test("a user's ledgers are listed by fingerprint, even once their memories are forgotten", async () => {
    const store = await fresh();
    const write = (user: string, session: string, version: number) =>
      store.write(user, { put: [{ id: session, text: "x", session }], ledger: { session, version, value: session } });
    await write("u", "a", 1);
    await write("u", "b", 1);
    await write("u", "b", 2);
    await write("v", "c", 1);
    await store.forget("u", {});
    assertSame(await store.ledgers!("u"), [
      { fingerprint: B, version: 2, value: "b" },
      { fingerprint: A, version: 1, value: "a" },
    ]);
    assertSame(await store.ledgers!("nobody"), []);
  });

  test("a ledger put by fingerprint is found by name, for a user with no memories", async () => {
    const store = await fresh();
    await store.putLedger!("u", { fingerprint: C, version: 1, value: "moved" });
    assertSame(await store.ledger("u", "c"), { version: 1, value: "moved" });
    assertSame([await store.ledger("v", "c"), (await store.stats()).users], [undefined, []]);
    await store.write("u", { put: [], ledger: { session: "c", version: 2, value: "carried on" } });
    assertSame(await store.ledgers!("u"), [{ fingerprint: C, version: 2, value: "carried on" }]);
  });

  test("putLedger takes only the next version, so one of two rivals wins", async () => {
    const store = await fresh();
    const put = (version: number) => store.putLedger!("u", { fingerprint: A, version, value: `v${version}` });
    await assert.rejects(put(2), { code: "WRITE_CONFLICT" });
    const lost = (await Promise.allSettled([put(1), put(1)])).filter(({ status }) => status === "rejected");
    assertHas(lost, [{ reason: { code: "WRITE_CONFLICT" } }]);
    await put(2);
    assertSame(await store.ledger("u", "a"), { version: 2, value: "v2" });
  });

  test("what is no fingerprint is refused", async () => {
    const store = await fresh();
    for (const fingerprint of ["", A.slice(2), `${A}00`, A.toUpperCase(), `${A.slice(1)}g`]) {
      const put = store.putLedger!("u", { fingerprint, version: 1, value: "" });
      await assert.rejects(put, { code: "INVALID_INPUT", field: "ledger.fingerprint" });
    }
    assertSame(await store.ledgers!("u"), []);
  });
}
