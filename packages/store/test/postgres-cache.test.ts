import { openMemory } from "agent-memlab";
import { openPostgresStore } from "agent-memlab/postgres";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { closedAfterTest, embed, holdersOf, put, range, search } from "./support/helpers.ts";
import { loadIntoCache, openPostgres, postgresSetting, sql, usePostgres } from "./support/postgres.ts";

const u = { user: "u" };
const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the tests of the Postgres cache");

/** A hundred take about 60 KB of the cache, and 200 KB more once all have been read. */
const notes = (count: number) => range(count).map((i) => ({ id: `m${i}`, text: "cat", session: "s" }));

test.each([-1, 0.5, Number.NaN, "1"])("cacheBytes of %j is refused", async (cacheBytes) => {
  const opening = openPostgresStore({ url: "postgres://127.0.0.1/x", cacheBytes });
  await expect(opening).rejects.toMatchObject({ code: "INVALID_INPUT", field: "options.cacheBytes" });
});

/** A store, and what its calls cost in round trips and in rows sent back. */
async function openCounted(url: string, cacheBytes?: number) {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  onTestFinished(() => pool.end());
  let cost = { trips: 0, rows: 0 };
  pool.on("connect", ({ connection }) => {
    connection.on("readyForQuery", () => cost.trips++).on("dataRow", () => cost.rows++);
  });
  const store = closedAfterTest(await openPostgresStore({ pool, cacheBytes }));
  async function costOf(call: () => Promise<unknown>) {
    cost = { trips: 0, rows: 0 };
    await call();
    return cost;
  }
  const isCached = async (user: string) => (await costOf(() => loadIntoCache(store, user, 1))).trips === 1;
  return { store, pool, costOf, isCached };
}

describe.skipIf(!server)("with a server", () => {
  const newSchema = usePostgres(server!);

  test("the first recalls load nothing, and a warm one takes two round trips", async () => {
    const { store, costOf } = await openCounted(await newSchema());
    await put(store, "u", ...notes(500).map((note, i) => ({ ...note, text: `note ${i}` })));
    const memory = await openMemory({ store, embedder: false });
    const costs = [];
    for (const _ of range(4)) costs.push(await costOf(() => memory.recall("What is 17?", { ...u, budget: 50 })));
    expect(costs.map(({ rows }) => rows >= 500)).toEqual([false, false, true, false]);
    expect(costs[3]).toEqual({ trips: 2, rows: 2 });
  });

  test("after another store's write, only what changed is fetched", async () => {
    const url = await newSchema();
    const [writer, { store, costOf, isCached }] = [await openPostgres(url), await openCounted(url)];
    await put(writer, "u", ...notes(300));
    await loadIntoCache(store, "u");
    await put(writer, "other", ...notes(1));
    expect(await isCached("u")).toBe(true);

    await writer.write("u", {
      put: [
        { id: "m1", text: "dog" },
        { id: "new", text: "dog" },
      ],
      remove: ["m2"],
    });
    expect((await costOf(() => loadIntoCache(store, "u", 1))).rows).toBeLessThan(10);
    expect([await holdersOf(store, u, "dog"), (await search(store, u)).size]).toEqual([["m1", "new"], 300]);
    expect(await isCached("u")).toBe(true);
  });

  test("marks, and vectors that a reindex drops, are seen at the next read", async () => {
    const url = await newSchema();
    const [writer, store] = [await openPostgres(url), await openPostgres(url)];
    await put(writer, "u", ...notes(2));
    await embed(writer, "u", { m0: [[1, 0]] });
    await loadIntoCache(store, "u");
    await writer.write("u", { put: [], learnt: ["m1"] });
    expect(await holdersOf(store, { ...u, learnt: true }, "cat")).toEqual(["m1"]);

    const nearest = async () => (await search(store, u, { vectors: [[1, 0]] })).nearest;
    expect(await nearest()).toEqual([["m0"]]);
    // A reindex rebuilds the postings first. This read comes after that, and before the vectors go.
    const pool = new pg.Pool({ connectionString: url });
    onTestFinished(() => pool.end());
    const readingBetween = Object.create(pool, { connect: { value: () => nearest().then(() => pool.connect()) } });
    await closedAfterTest(await openPostgresStore({ pool: readingBetween })).reindex("other", async () => {});
    expect(await nearest()).toEqual([[]]);
  });

  test("reads that overlap each other and a writer never miss a write that came before them", async () => {
    const url = await newSchema();
    const [writer, store] = [await openPostgres(url), await openPostgres(url)];
    let written = 0;
    async function write() {
      for (; written < 40; written++) {
        await put(writer, "u", { id: `a${written}`, text: "cat" }, { id: `b${written}`, text: "dog" });
      }
    }
    async function read() {
      while (written < 40) {
        const least = written;
        const { postings, size } = await search(store, u, { terms: ["cat", "dog"] });
        expect(postings.map((holders) => Object.keys(holders).length)).toEqual([size / 2, size / 2]);
        expect(size / 2).toBeGreaterThanOrEqual(least);
      }
    }
    await Promise.all([write(), ...range(5).map(read)]);
  });

  test("a user who is read often pushes out the one who was read longest ago", async () => {
    const { store, isCached } = await openCounted(await newSchema(), 150_000);
    for (const user of ["a", "b", "c"]) await put(store, user, ...notes(100));
    for (const user of ["a", "b", "c"]) await loadIntoCache(store, user);
    expect([await isCached("c"), await isCached("b"), await isCached("a")]).toEqual([false, true, true]);
    await loadIntoCache(store, "c", 20);
    expect([await isCached("c"), await isCached("b"), await isCached("a")]).toEqual([true, false, true]);
  });

  test("entries that outgrow the cache are made anew, and their user stays", async () => {
    const url = await newSchema();
    await put(await openPostgres(url), "u", ...notes(100));
    for (const cacheBytes of [200_000, 400_000]) {
      const { store, isCached } = await openCounted(url, cacheBytes);
      await loadIntoCache(store, "u");
      const readAll = () => store.read(u, (corpus) => corpus.around([1], 100));
      const [first, second] = [await readAll(), await readAll()];
      expect(second).toEqual(first);
      expect([second[0].memory === first[0].memory, await isCached("u")]).toEqual([cacheBytes === 400_000, true]);
    }
  });

  test.each([0, 200_000])("a user who outgrows %i bytes is read on the server, and not loaded again", async (bytes) => {
    const { store, costOf, isCached } = await openCounted(await newSchema(), bytes);
    await put(store, "u", ...notes(100));
    await loadIntoCache(store, "u");
    await put(store, "u", ...notes(500));
    expect([(await search(store, u)).size, await isCached("u")]).toEqual([500, false]);
    expect((await costOf(() => loadIntoCache(store, "u", 30))).rows).toBeLessThan(100);
  });

  test("nothing is kept across a restart of the server, which may have lost transactions", async () => {
    const { store, pool, isCached } = await openCounted(await newSchema());
    await put(store, "u", { id: "a", text: "cat" });
    await loadIntoCache(store, "u");
    expect(await isCached("u")).toBe(true);
    await pool.query(
      `CREATE FUNCTION pg_postmaster_start_time() RETURNS timestamptz RETURN '2000-01-01'::timestamptz;
       SELECT set_config('search_path', current_schema() || ', pg_catalog', false);
       DELETE FROM memlab_memories`,
    );
    expect([(await search(store, u)).size, await isCached("u")]).toEqual([0, false]);
    await loadIntoCache(store, "u", 25);
    expect(await isCached("u")).toBe(true);
  });

  test("tables of format 1 are not cached, because release 0.1.0 adds vectors and leaves the user's row", async () => {
    const url = new URL(await newSchema());
    await put(await openPostgres(url.href), "u", { id: "a", text: "cat" });
    await sql(url.href, "UPDATE memlab_settings SET format = 1");
    url.searchParams.set("options", `${url.searchParams.get("options")} -cdefault_transaction_read_only=on`);
    const { store, isCached } = await openCounted(url.href);
    await loadIntoCache(store, "u");
    expect(await isCached("u")).toBe(false);
  });

  test("a cached user is refused once a newer release has migrated, and once the store is closed", async () => {
    const url = await newSchema();
    const store = await openPostgres(url);
    await put(store, "u", { id: "a", text: "cat" });
    await loadIntoCache(store, "u");
    await sql(url, "UPDATE memlab_settings SET format = 999");
    await expect(search(store, u)).rejects.toMatchObject({ code: "STORE_TOO_NEW" });
    await store.close();
    await expect(search(store, u)).rejects.toMatchObject({ code: "STORE_CLOSED" });
  });
});
