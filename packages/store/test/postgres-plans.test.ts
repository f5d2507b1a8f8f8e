import type { Store } from "@agent-memlab/core";
import { openPostgresStore } from "agent-memlab/postgres";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { closedAfterTest, day, dayTime, listIds, put, range } from "./support/helpers.ts";
import { postgresSetting, usePostgres } from "./support/postgres.ts";

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the tests of Postgres plans");
const SIZE = 3000;
const TABLES = ["memlab_memories", "memlab_postings", "memlab_vectors"];
const scope = { user: "u", asOf: Number.POSITIVE_INFINITY };

/** Each word is in ten memories. The keys, the pin and the rare speaker are among the oldest. */
const notes = (count: number) =>
  range(count).map((i) => ({
    ...{ id: `m${i}`, text: `word${i % 300} note`, speaker: i < 3 ? "Cy" : "Ann", session: `s${i >> 4}` },
    ...{ at: day(1 + (i >> 7)), key: i < 6 ? `k${i % 3}` : undefined, pinned: i === 7 || undefined },
  }));

async function fill(store: Store, user: string, count: number) {
  await store.write(user, { put: notes(count) });
  const { memories } = await store.unembedded(user, count);
  const embedded = memories.map((memory, i) => ({ memory, vectors: [Float32Array.of(Math.cos(i), Math.sin(i))] }));
  await store.putVectors(user, "test", embedded);
}

const searching = (search: object) => (store: Store) =>
  store.read(scope, (corpus) =>
    corpus.search({ terms: [], vectors: [], slices: [], limit: 5, skipStatistics: true, ...search }),
  );

/** Each needs a few dozen rows at most. */
const CALLS: Record<string, (store: Store) => Promise<unknown>> = {
  postings: searching({ terms: ["word1", "word2"] }),
  latest: searching({ slices: [{}, { period: { from: dayTime(1), to: dayTime(2) } }] }),
  speaker: searching({ slices: [{ speaker: "Cy" }] }),
  "pins and keys": searching({ slices: [{ pinned: true }, { keyed: true }] }),
  around: (store) => store.read(scope, (corpus) => corpus.around([4, 1500, 2900], 2)),
  speakers: (store) => store.speakers("u"),
  "list by id": (store) => listIds(store, { ...scope, ids: ["m9", "m2000"] }),
  "list by key": (store) => listIds(store, { ...scope, keys: ["k1"] }),
  async add(store) {
    await put(store, "u", { id: "new", text: "cat", session: "s1" });
    const [memory] = (await store.list({ user: "u", ids: ["new"] }, { limit: 1 })).memories;
    await store.putVectors("u", "test", [{ memory, vectors: [Float32Array.of(1, 0)] }]);
  },
  replace: (store) => put(store, "u", { id: "m100", text: "dog" }),
  forget: (store) => store.forget("u", { ids: ["m200"] }),
};

describe.skipIf(!server)("with a server", () => {
  const newSchema = usePostgres(server!);

  test.each(["missing", "stale", "fresh"])("no look-up scans a large user when statistics are %s", async (state) => {
    const pool = new pg.Pool({ connectionString: await newSchema(), max: 1 });
    onTestFinished(() => pool.end());
    const store = closedAfterTest(await openPostgresStore({ pool, cacheBytes: 0 }));
    for (const table of TABLES) await pool.query(`ALTER TABLE ${table} SET (autovacuum_enabled = false)`);
    for (const i of range(5)) await fill(store, `small${i}`, 40);
    if (state === "stale") await pool.query(`ANALYZE ${TABLES}`);
    await fill(store, "u", SIZE);
    if (state === "fresh") await pool.query(`ANALYZE ${TABLES}`);

    /** Rows that table scans have read, and entries that index scans have. */
    async function rowsRead() {
      await pool.query("SELECT pg_stat_force_next_flush()");
      const { rows } = await pool.query(
        `SELECT sum(pg_stat_get_tuples_returned(oid)) AS n FROM pg_class WHERE relnamespace = current_schema()::regnamespace`,
      );
      return Number(rows[0].n);
    }
    const counts: Record<string, number> = {};
    const calls = { ...CALLS, nearest: searching({ vectors: [Float32Array.of(1, 0)] }) };
    for (const [name, call] of Object.entries(calls)) {
      const before = await rowsRead();
      await call(store);
      // Exact search reads each vector once.
      counts[name] = (await rowsRead()) - before - (name === "nearest" ? SIZE : 0);
    }
    expect(Object.entries(counts).filter(([, rows]) => rows <= 0 || rows > SIZE / 10)).toEqual([]);
  });
});
