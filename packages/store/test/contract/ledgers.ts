import type { Store } from "@agent-memlab/core";
import { describe, expect, test } from "vitest";

// The first halves of the SHA-256 of "a", "b" and "c".
const A = "ca978112ca1bbdcafac231b39a23dc4d";
const B = "3e23e8160039594a33894f6564e1b134";
const C = "2e7d2c03a9507ae265ecf5b5356885a5";

export function ledgers(fresh: () => Promise<Store>) {
  describe("moving ledgers", () => {
    test("a user's ledgers are listed by fingerprint, even once their memories are forgotten", async () => {
      const store = await fresh();
      const write = (user: string, session: string, version: number) =>
        store.write(user, { put: [{ id: session, text: "x", session }], ledger: { session, version, value: session } });
      await write("u", "a", 1);
      await write("u", "b", 1);
      await write("u", "b", 2);
      await write("v", "c", 1);
      await store.forget("u", {});
      expect(await store.ledgers("u")).toEqual([
        { fingerprint: B, version: 2, value: "b" },
        { fingerprint: A, version: 1, value: "a" },
      ]);
      expect(await store.ledgers("nobody")).toEqual([]);
    });

    test("a ledger put by fingerprint is found by name, for a user with no memories", async () => {
      const store = await fresh();
      await store.putLedger("u", { fingerprint: C, version: 1, value: "moved" });
      expect(await store.ledger("u", "c")).toEqual({ version: 1, value: "moved" });
      expect([await store.ledger("v", "c"), (await store.stats()).users]).toEqual([undefined, []]);
      await store.write("u", { put: [], ledger: { session: "c", version: 2, value: "carried on" } });
      expect(await store.ledgers("u")).toEqual([{ fingerprint: C, version: 2, value: "carried on" }]);
    });

    test("putLedger takes only the next version, so one of two rivals wins", async () => {
      const store = await fresh();
      const put = (version: number) => store.putLedger("u", { fingerprint: A, version, value: `v${version}` });
      await expect(put(2)).rejects.toMatchObject({ code: "WRITE_CONFLICT" });
      const lost = (await Promise.allSettled([put(1), put(1)])).filter(({ status }) => status === "rejected");
      expect(lost).toMatchObject([{ reason: { code: "WRITE_CONFLICT" } }]);
      await put(2);
      expect(await store.ledger("u", "a")).toEqual({ version: 2, value: "v2" });
    });

    test("what is no fingerprint is refused", async () => {
      const store = await fresh();
      for (const fingerprint of ["", A.slice(2), `${A}00`, A.toUpperCase(), `${A.slice(1)}g`]) {
        const put = store.putLedger("u", { fingerprint, version: 1, value: "" });
        await expect(put).rejects.toMatchObject({ code: "INVALID_INPUT", field: "ledger.fingerprint" });
      }
      expect(await store.ledgers("u")).toEqual([]);
    });
  });
}
