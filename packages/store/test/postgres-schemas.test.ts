import { openMemory } from "agent-memlab";
import { openPostgresStore } from "agent-memlab/postgres";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { closedAfterTest, listIds, put, range } from "./support/helpers.ts";
import { newDatabase, openPostgres, postgresSetting, sql, withRole } from "./support/postgres.ts";

const u = { user: "u" };
const embedder = { id: "lengths", embed: async (texts: readonly string[]) => texts.map((text) => [1, text.length]) };

function withPath(url: string, searchPath: string) {
  const changed = new URL(url);
  changed.searchParams.set("options", `-csearch_path=${searchPath}`);
  return changed.href;
}

const schemasWithStores = async (url: string) =>
  (await sql(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'memlab_settings' ORDER BY 1")).map(
    ({ schemaname }) => schemaname,
  );

function watchWarnings() {
  const spy = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.map(([message]) => message);
}

test.each(["", " ", "a\0b", "é".repeat(32), "pg_temp", 7])("the schema %j is refused", async (schema) => {
  const opening = openPostgresStore({ url: "postgres://127.0.0.1/x", schema });
  await expect(opening).rejects.toMatchObject({ code: "INVALID_INPUT", field: "options.schema" });
});

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the tests of Postgres schemas");

describe.skipIf(!server)("with a server", () => {
  const ways = {
    "the schema option": (url: string, schema: string) => openPostgres(url, schema),
    search_path: (url: string, schema: string) => openPostgres(withPath(url, `${schema},live,public`)),
  };

  describe.each([
    ["not installed yet", ""],
    ["in public", "CREATE EXTENSION vector"],
    ["off the search_path", 'CREATE SCHEMA "Add-ons"; CREATE EXTENSION vector SCHEMA "Add-ons"'],
    ["in the first app's schema", "CREATE SCHEMA live; CREATE EXTENSION vector SCHEMA live"],
    ["in the second app's schema", "CREATE SCHEMA trial; CREATE EXTENSION vector SCHEMA trial"],
  ])("with pgvector %s", (_, setup) => {
    test.each(Object.entries(ways))(
      "apps set apart by %s cannot see or erase each other's memories",
      async (_, open) => {
        watchWarnings();
        const url = await newDatabase(server!);
        await sql(url, setup);
        const apps = [];
        for (const schema of ["public", "live", "trial"]) {
          const store = await open(url, schema);
          // Each has an embedder of its own, which a shared row of settings would refuse.
          const memory = await openMemory({ store, embedder: { ...embedder, id: schema } });
          await memory.add({ id: "m", text: `kept in ${schema}`, key: "k", session: "s" }, u);
          apps.push(memory);
        }
        const recalled = () =>
          Promise.all(
            apps.map(async (app) =>
              (await app.recall("Where?", { ...u, budget: 99 })).kept.map((hit) => hit.memory.text),
            ),
          );
        expect(await recalled()).toEqual([["kept in public"], ["kept in live"], ["kept in trial"]]);
        expect(await apps[2].forget({ ...u, all: true })).toBe(1);
        expect(await recalled()).toEqual([["kept in public"], ["kept in live"], []]);
        expect(await apps[0].forget({ ...u, key: "k" })).toBe(1);
        expect(await recalled()).toEqual([[], ["kept in live"], []]);
      },
    );
  });

  test("any name is a schema of its own, even when all are created at once", async () => {
    const url = await newDatabase(server!);
    const names = [
      "app",
      "App",
      'a"; DROP SCHEMA app; --',
      "a.b, c",
      "$& $1 $user",
      "memlab_users",
      "pgvector",
      "é".repeat(31),
    ];
    const stores = await Promise.all([...names, ...names].map((name) => openPostgres(url, name)));
    for (const [i, name] of names.entries()) {
      await (await openMemory({ store: stores[i], embedder })).add({ id: name, text: "memlab_users pgvector" }, u);
    }
    expect(await Promise.all(stores.map((store) => listIds(store, u)))).toEqual(
      [...names, ...names].map((name) => [name]),
    );
    expect((await schemasWithStores(url)).sort()).toEqual(names.sort());
  });

  test("a missing table is an error, and never leads to another schema's", async () => {
    watchWarnings();
    const url = await newDatabase(server!);
    const first = await openPostgres(url);
    await put(first, "u", { id: "a", text: "cat" });
    const second = await openPostgres(withPath(url, "trial,public"));
    await put(second, "u", { id: "a", text: "dog" });
    await sql(url, "DROP TABLE trial.memlab_memories");
    await expect(listIds(second, u)).rejects.toMatchObject({ code: "STORE_CORRUPT" });
    await expect(second.forget("u", {})).rejects.toMatchObject({ code: "STORE_CORRUPT" });
    await sql(url, "DROP TABLE trial.memlab_settings");
    await expect(openPostgres(withPath(url, "trial,public"))).rejects.toMatchObject({ code: "STORE_FOREIGN" });
    expect(await listIds(first, u)).toEqual(["a"]);
  });

  test("dropping the schema of the app that came first leaves the other its vectors", async () => {
    const url = await newDatabase(server!);
    await openPostgres(url, "trial");
    const memory = await openMemory({ store: await openPostgres(url, "live"), embedder });
    await memory.add({ text: "green tea" }, u);
    await sql(url, "DROP SCHEMA trial CASCADE");
    expect((await memory.recall("Which drink?", { ...u, budget: 99 })).text).toContain("green tea");
  });

  test("stats measure only the store's own tables", async () => {
    const url = await newDatabase(server!);
    const [small, large] = [await openPostgres(url, "small"), await openPostgres(url)];
    const { bytes } = await small.stats();
    await put(large, "u", ...range(500).map((i) => ({ id: `m${i}`, text: `note ${i}` })));
    expect((await small.stats()).bytes).toBe(bytes);
    expect((await large.stats()).bytes).toBeGreaterThan(bytes);
  });

  test("a store in public is still found by the default search_path once the role has a schema", async () => {
    const warnings = watchWarnings();
    const url = await newDatabase(server!);
    await put(await openPostgres(url), "u", { id: "a", text: "cat" });
    await sql(url, "CREATE SCHEMA AUTHORIZATION CURRENT_USER");
    expect(await listIds(await openPostgres(url), u)).toEqual(["a"]);
    expect([await schemasWithStores(url), warnings()]).toEqual([["public"], []]);
  });

  test("a store in the role's own schema stays there when public gets one", async () => {
    watchWarnings();
    const url = await newDatabase(server!);
    await sql(url, "CREATE SCHEMA AUTHORIZATION CURRENT_USER");
    await put(await openPostgres(url), "u", { id: "a", text: "cat" });
    expect(await listIds(await openPostgres(url, "public"), u)).toEqual([]);
    expect(await listIds(await openPostgres(url), u)).toEqual(["a"]);
  });

  test("an app that shared a store through its search_path is told where that is, and can name it", async () => {
    const warnings = watchWarnings();
    const url = await newDatabase(server!);
    await put(await openPostgres(url), "u", { id: "a", text: "cat" });
    for (const path of ["Trial,public", '"A""b,c",public']) {
      expect(await listIds(await openPostgres(withPath(url, path)), u)).toEqual([]);
    }
    expect(await listIds(await openPostgres(withPath(url, "trial,public"), "public"), u)).toEqual(["a"]);
    expect(await schemasWithStores(url)).toEqual(['A"b,c', "public", "trial"]);
    expect(warnings()).toEqual([
      expect.stringMatching(/"trial", and not the store in "public".*`schema`/),
      expect.stringContaining('"A""b,c"'),
    ]);
  });

  test("a role needs no more than its own schema, and one that is closed to it is an error", async () => {
    watchWarnings();
    const { url, role, asRole } = await withRole(server!);
    await openPostgres(url);
    await sql(url, `CREATE SCHEMA own AUTHORIZATION ${role}; CREATE SCHEMA closed`);
    await sql(url, `GRANT ALL ON ALL TABLES IN SCHEMA public TO ${role}`);

    const memory = await openMemory({ store: await openPostgres(asRole, "own"), embedder });
    expect(await memory.add({ id: "a", text: "cat" }, u)).toEqual(["a"]);
    await expect(openPostgres(withPath(asRole, "closed,public"))).rejects.toMatchObject({ code: "STORE_READ_ONLY" });
  });

  test("a role with a schema of its name gets a store there, beside one in public that it may not read", async () => {
    const { url, role, asRole } = await withRole(server!);
    await put(await openPostgres(url), "u", { id: "a", text: "cat" });
    await sql(url, `CREATE SCHEMA AUTHORIZATION ${role}`);
    expect(await listIds(await openPostgres(asRole), u)).toEqual([]);
    expect(await schemasWithStores(url)).toEqual(["public", role]);
  });

  test("a role that may not use pgvector's schema is told which that is", async () => {
    const { url, role, asRole } = await withRole(server!);
    await sql(url, `CREATE SCHEMA AUTHORIZATION ${role}; CREATE SCHEMA live; CREATE EXTENSION vector SCHEMA live`);
    await expect(openPostgres(asRole)).rejects.toThrow(/permission denied for schema live. Grant/);
    await sql(url, `GRANT USAGE ON SCHEMA live TO ${role}`);
    expect(await listIds(await openPostgres(asRole), u)).toEqual([]);
  });

  // A pooler in transaction mode gives each transaction any connection, and that connection to others afterwards.
  test("no transaction needs anything of its connection, or leaves anything on it", async () => {
    const url = await newDatabase(server!);
    const pool = new pg.Pool({ connectionString: url, max: 1 });
    onTestFinished(() => pool.end());
    const leftBehind = `SELECT name FROM pg_settings WHERE source = 'session'
      UNION ALL SELECT name FROM pg_prepared_statements
      UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`;
    const found: unknown[] = [];
    const pooler = Object.create(pool, {
      connect: {
        async value() {
          const client = await pool.connect();
          found.push(...(await client.query(leftBehind)).rows);
          await client.query("DISCARD ALL");
          return client;
        },
      },
    });
    for (const schema of ["live", "trial"]) {
      const store = closedAfterTest(await openPostgresStore({ pool: pooler, schema }));
      const memory = await openMemory({ store, embedder });
      await memory.add({ text: `kept in ${schema}` }, u);
      expect((await memory.recall("Where?", { ...u, budget: 99 })).kept).toMatchObject([
        { memory: { text: `kept in ${schema}` } },
      ]);
    }
    expect([...found, ...(await pool.query(leftBehind)).rows]).toEqual([]);
  });
});
