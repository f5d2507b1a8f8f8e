import type { Store } from "@agent-memlab/core";
import { openPostgresStore } from "agent-memlab/postgres";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { openWithoutSweeps, setClock } from "./support/clock.ts";
import { closedAfterTest, day, dayTime, fact, holdersOf, listIds, put, range } from "./support/helpers.ts";
import { openPostgres, postgresSetting, sql, usePostgres, withRole } from "./support/postgres.ts";

const u = { user: "u" };
const READ_ONLY = { code: "STORE_READ_ONLY" };
const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the tests of older Postgres formats");

/** Formats 1 and 2 have the same tables. compat/ opens a dump that release 0.1.0 really wrote. */
async function fillInFormat(url: string, format: number) {
  const store = await openPostgres(url);
  await put(store, "u", { id: "a", text: "cat", speaker: "Ann", key: "pet" });
  await store.close();
  await sql(url, "ALTER TABLE memlab_memories DROP expires, DROP sources, DROP learnt");
  await sql(url, `UPDATE memlab_settings SET format = ${format}`);
  return url;
}

function readOnly(url: string) {
  const changed = new URL(url);
  changed.searchParams.set("options", `${changed.searchParams.get("options")} -cdefault_transaction_read_only=on`);
  return changed.href;
}

async function expectFactsToWork(store: Store) {
  expect(await listIds(store, { ...u, learnt: false })).toEqual(["a"]);
  await store.write("u", { put: [fact("f", { a: "cat" })], learnt: ["a"] });
  expect(await listIds(store, { ...u, learnt: true })).toEqual(["a"]);
  expect([await store.forget("u", { ids: ["a"] }), (await store.stats()).schema]).toEqual([2, 3]);
}

describe.skipIf(!server)("with a server", () => {
  const newSchema = usePostgres(server!);

  describe.each([1, 2])("tables of format %i", (format) => {
    test("are upgraded once, by stores that open them together", async () => {
      const url = await fillInFormat(await newSchema(), format);
      const stores = await Promise.all(range(3).map(() => openPostgres(url)));
      expect(await sql(url, "SELECT format FROM memlab_settings")).toEqual([{ format: 3 }]);
      await expectFactsToWork(stores[0]);
    });

    test("are read as they are by a read-only connection, which follows an upgrade by another", async () => {
      const url = await fillInFormat(await newSchema(), format);
      const store = await openWithoutSweeps(() => openPostgres(readOnly(url)));
      const seen = async () => [
        await holdersOf(store, { ...u, asOf: Infinity }, "cat"),
        await listIds(store, { ...u, learnt: false }),
        await store.speakers("u"),
        (await store.unembedded("u", 9)).total,
        (await store.stats()).users[0].memories,
      ];
      const expected = [["a"], ["a"], ["Ann"], 1, 1];
      expect([await seen(), (await store.stats()).schema]).toEqual([expected, format]);
      const conditions = [{ keyed: true as const }, { learnt: true }, { sources: ["a"] }];
      expect(await Promise.all(conditions.map((it) => listIds(store, { ...u, ...it })))).toEqual([["a"], [], []]);
      await expect(put(store, "u", { id: "b", text: "x" })).rejects.toMatchObject(READ_ONLY);

      await put(await openPostgres(url), "u", { id: "b", text: "cat", speaker: "Bo", expiresAt: day(10) });
      setClock(dayTime(10));
      expect([await seen(), (await store.stats()).schema]).toEqual([expected, 3]);
    });

    test("are upgraded by the first write of a connection that could only read at first", async () => {
      const pool = new pg.Pool({ connectionString: await fillInFormat(await newSchema(), format), max: 1 });
      onTestFinished(() => pool.end());
      let isReadOnly = true;
      pool.on("acquire", (client) => client.query(`SET default_transaction_read_only = ${isReadOnly}`));
      const store = closedAfterTest(await openPostgresStore({ pool }));
      expect((await store.stats()).schema).toBe(format);
      isReadOnly = false;
      await expectFactsToWork(store);
    });
  });

  test("a role that does not own the tables cannot write until their owner has upgraded them", async () => {
    const { url, role, asRole } = await withRole(server!);
    await fillInFormat(url, 1);
    await sql(url, `GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${role}`);
    const store = await openPostgres(asRole);
    expect(await holdersOf(store, u, "cat")).toEqual(["a"]);
    const refusal = { ...READ_ONLY, message: expect.stringMatching(/must be owner.*open the store once/) };
    await expect(store.forget("u", {})).rejects.toMatchObject(refusal);
    await openPostgres(url);
    await expectFactsToWork(store);
  });

  test("a read-only connection opens and closes over expired rows, and hides them", async () => {
    const url = await newSchema();
    const writer = await openWithoutSweeps(() => openPostgres(url));
    await put(writer, "u", { id: "a", text: "cat", speaker: "Ann", expiresAt: day(10) });
    setClock(dayTime(10));
    const store = await openPostgres(readOnly(url));
    expect([await listIds(store, u), await store.speakers("u"), (await store.stats()).users]).toEqual([[], [], []]);
    await store.close();
    expect(await sql(url, "SELECT ref FROM memlab_memories")).toHaveLength(1);
  });
});
