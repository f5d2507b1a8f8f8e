import type { Store } from "@agent-memlab/core";
import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { openPostgresStore } from "agent-memlab/postgres";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openWithoutSweeps, setClock } from "./support/clock.ts";
import { closedAfterTest, day, dayTime, embed, fact, holdersOf, listIds, put, range } from "./support/helpers.ts";
import { openPostgres, postgresSetting, sql, usePostgres, withRole } from "./support/postgres.ts";

const u = { user: "u" };
const READ_ONLY = { code: "STORE_READ_ONLY" };
const NEEDS_OWNER = { code: "STORE_UNSUPPORTED", message: expect.stringMatching(/once as the tables' owner/) };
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

/** Older tables, and a role that has these rights on them and does not own them. */
async function grantedInFormat(format: number, rights = "SELECT, INSERT, UPDATE, DELETE") {
  const { url, role, asRole } = await withRole(server!);
  await fillInFormat(url, format);
  await sql(url, `GRANT ${rights} ON ALL TABLES IN SCHEMA public TO ${role}`);
  return { url, role, asRole };
}

/** Runs a statement, and holds its locks until the function that it returns is called. */
async function holding(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`BEGIN; ${statement}`);
  return () => client.query("COMMIT");
}

const WAITING = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
const untilWaiting = (url: string, count: number) =>
  vi.waitFor(async () => expect(await sql(url, WAITING)).toHaveLength(count), 10_000);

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

  describe("a role that may write to older tables, and does not own them,", () => {
    test.each([1, 2])("does all that release 0.1.0 did, from format %i", async (format) => {
      const store = await openPostgres((await grantedInFormat(format)).asRole);
      expect((await store.stats()).schema).toBe(2);
      const written = await put(store, "u", { id: "a", text: "dog", key: "pet" }, { id: "b", text: "dog" });
      expect(written).toEqual({ added: 1, replaced: 1, unchanged: 0 });
      await embed(store, "u", { a: [[1, 0]], b: [[0, 1]] });
      await store.reindex("other", () => embed(store, "u", { a: [[1, 0, 0]] }, "other"));
      expect([await holdersOf(store, u, "dog"), (await store.unembedded("u", 9)).total]).toEqual([["a", "b"], 1]);
      expect([await store.forgetKeys!("u", ["pet"]), await store.forget("u", { ids: ["b"] })]).toEqual([1, 1]);

      const memory = await openMemory({ store, embedder: false });
      const chat = [{ role: "user" as const, content: "I keep bees." }];
      const record = () => memory.record(chat, { ...u, session: "s", format: openaiChat });
      expect(await record()).toEqual({ added: 1, removed: 0 });
      expect(await memory.update((await listIds(store, u))[0], { pinned: true }, u)).toMatchObject({ pinned: true });
      expect(await memory.forget({ ...u, all: true })).toBe(1);
      expect([await record(), await listIds(store, u)]).toEqual([{ added: 0, removed: 0 }, []]);
    });

    test("is refused what needs the new columns, before a model is called, until the owner opens them", async () => {
      const { url, asRole } = await grantedInFormat(1);
      const store = await openPostgres(asRole);
      const extract = vi.fn(async () => '{"facts":[]}');
      const memory = await openMemory({ store, embedder: false, extract });
      await memory.record([{ role: "user", content: "I keep bees." }], { ...u, session: "s", format: openaiChat });
      const before = await listIds(store, u);
      for (const call of [
        () => memory.add([{ text: "stays" }, { text: "goes", expiresAt: "2999-01-01T00:00:00Z" }], u),
        () => put(store, "u", fact("f", { a: "cat" })),
        () => store.write("u", { put: [], remove: ["a"], learnt: ["a"] }),
        () => memory.learn(u),
      ]) {
        await expect(call()).rejects.toMatchObject(NEEDS_OWNER);
      }
      expect([await listIds(store, u), extract.mock.calls]).toEqual([before, []]);
      await openPostgres(url);
      await memory.learn(u);
      expect(extract).toHaveBeenCalled();
    });

    test("never tries to alter them, and is joined in that by an owner without CREATE", async () => {
      const { url, role, asRole } = await grantedInFormat(1);
      const sent = vi.spyOn(pg.Client.prototype, "query");
      onTestFinished(() => sent.mockRestore());
      const store = await openPostgres(asRole);
      await put(store, "u", { id: "b", text: "x" });
      await sql(url, `ALTER TABLE memlab_memories OWNER TO ${role}`);
      expect(await store.forget("u", {})).toBe(2);
      expect(sent.mock.calls.filter(([text]) => /ADD expires/.test(String(text)))).toEqual([]);
    });

    test("takes facts along and hides what has expired, once the owner has upgraded them", async () => {
      const { url, asRole } = await grantedInFormat(1);
      const app = await openWithoutSweeps(() => openPostgres(asRole));
      await put(app, "u", { id: "b", text: "dog" }, { id: "c", text: "eel" });
      const facts = [fact("fa", { a: "cat" }), fact("fb", { b: "dog" }), fact("fc", { c: "eel" })];
      const owner = await openWithoutSweeps(() => openPostgres(url));
      await put(owner, "u", ...facts, { id: "d", text: "x", expiresAt: day(10) });
      await put(app, "u", { id: "b", text: "fox" });
      expect([await app.forgetKeys!("u", ["pet"]), await app.forget("u", { ids: ["c"] })]).toEqual([2, 2]);
      expect(await listIds(app, u)).toEqual(["b", "d"]);
      setClock(dayTime(10));
      expect([await listIds(app, u), await holdersOf(app, u, "x")]).toEqual([["b"], []]);
    });

    test("makes the owner's upgrade wait for a write that is under way", async () => {
      const { url, asRole } = await grantedInFormat(1);
      const app = await openPostgres(asRole);
      const release = await holding(url, "SELECT FROM memlab_users FOR UPDATE");
      const forgetting = app.forget("u", { ids: ["a"] });
      await untilWaiting(url, 1);
      const upgrading = openPostgres(url);
      await untilWaiting(url, 2);
      await release();
      expect([await forgetting, (await (await upgrading).stats()).schema]).toEqual([1, 3]);
    });

    test("writes in the new format when it has waited for the owner's upgrade", async () => {
      const { url, asRole } = await grantedInFormat(1);
      const app = await openPostgres(asRole);
      // This stops the upgrade after its ALTER.
      const release = await holding(url, "SELECT FROM memlab_settings FOR UPDATE");
      const upgrading = openPostgres(url);
      await untilWaiting(url, 1);
      const writing = put(app, "u", fact("f", { a: "cat" }));
      await untilWaiting(url, 2);
      await Promise.all([release(), upgrading, writing]);
      expect(await app.forget("u", { ids: ["a"] })).toBe(2);
    });
  });

  test.each([
    [1, "SELECT", ""],
    [2, "SELECT", ""],
    [2, "ALL", "-cdefault_transaction_read_only=on"],
  ])("format %i is only read by a role with %s %s", async (format, rights, options) => {
    const { asRole } = await grantedInFormat(format, rights);
    const store = await openPostgres(`${asRole}?${new URLSearchParams({ options })}`);
    expect([await listIds(store, { ...u, learnt: false }), (await store.stats()).schema]).toEqual([["a"], format]);
    await expect(put(store, "u", { id: "b", text: "x", expiresAt: day(10) })).rejects.toMatchObject(READ_ONLY);
    await expect(store.forget("u", {})).rejects.toMatchObject(READ_ONLY);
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
