import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { inspect, promisify } from "node:util";
import { ANALYSER_ID } from "@agent-memlab/core";
import { openMemory } from "agent-memlab";
import { openPostgresStore } from "agent-memlab/postgres";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openWithoutSweeps, setClock } from "./support/clock.ts";
import {
  closedAfterTest,
  day,
  dayTime,
  embed,
  fact,
  holdersOf,
  listIds,
  openSqlite,
  put,
  range,
  tempFolder,
} from "./support/helpers.ts";
import { openPostgres, postgresSetting, sql, usePostgres } from "./support/postgres.ts";
import { bundle, run, start } from "./support/programs.ts";

const u = { user: "u" };
const ROWS_OF_USERS = ["memories", "postings", "vectors", "sessions", "users WHERE name IS NOT NULL"]
  .map((table) => `SELECT owner FROM memlab_${table}`)
  .join(" UNION ");
const failureOf = (call: Promise<unknown>) => call.then(() => expect.unreachable()).catch((error) => error);
const everythingIn = (error: unknown) => inspect(error, { depth: null, showHidden: true });

/** Counts letters. Enough to give every text its own vector. */
const embedder = {
  id: "letters",
  embed: async (texts: readonly string[]) =>
    texts.map((text) => [..."abcdefghijklmnopqrstuvwxyz0123456789"].map((letter) => text.split(letter).length - 1)),
};

describe("without a server", () => {
  test.each([
    "mysql://ann:hunter2@127.0.0.1/x",
    "postgres://ann:a/hunter2@127.0.0.1/x",
    "postgres://ann:1/hunter2@127.0.0.1/x",
    "postgres://ann:1#hunter2@127.0.0.1/x",
    "postgres://ann:1?hunter2@127.0.0.1/x",
  ])("the URL %s is refused without being shown", async (url) => {
    const error = await failureOf(openPostgresStore({ url }));
    expect(error).toMatchObject({ code: "INVALID_INPUT", field: "options.url" });
    expect(everythingIn(error)).not.toContain("hunter2");
  });

  test("a server that hangs up is a clear error", async () => {
    const rude = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void rude.close());
    await once(rude, "listening");
    const url = `postgres://ann:hunter2@127.0.0.1:${(rude.address() as AddressInfo).port}/x`;
    const error = await failureOf(openPostgresStore({ url }));
    expect(error).toMatchObject({ code: "STORE_UNAVAILABLE", message: expect.stringContaining("server is up") });
    expect(everythingIn(error)).not.toContain("hunter2");
  });

  test("a server that never answers is given up on after ten seconds, and not taken for busy", async () => {
    const silent = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void silent.close());
    await once(silent, "listening");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const url = `postgres://127.0.0.1:${(silent.address() as AddressInfo).port}/x`;
    const error = failureOf(openPostgresStore({ url }));
    await once(silent, "connection");
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await error).toMatchObject({ code: "STORE_UNAVAILABLE" });
  });

  test("the store loads no SQLite, and says how to get pg when that is missing", async () => {
    const program = await bundle("postgres-opener", { folder: tempFolder() });
    expect(readFileSync(program, "utf8")).not.toMatch(/sqlite3/);
    expect(await run(process.execPath, program, "postgres://127.0.0.1/x")).toEqual([
      expect.stringMatching(/^DEPENDENCY_MISSING: .*npm install pg/),
    ]);
  });
});

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the tests of the Postgres store");

describe.skipIf(!server)("with a server", () => {
  const newSchema = usePostgres(server!);
  const notes = (count: number) =>
    range(count).map((i) => ({
      text: `${["Tea", "The train", "Her sister", "A red kite"][i % 4]} came up in note ${i} ${"again ".repeat(i % 5)}`,
      ...{ id: `m${i}`, speaker: i % 2 ? "Ann" : "Bo", session: `s${i >> 3}`, at: day(1 + (i >> 3)) },
    }));

  test("recall gives the same context as on SQLite, after moving a user across", async () => {
    const local = await openMemory({ store: await openSqlite(":memory:"), embedder });
    const remote = await openMemory({ store: await openPostgres(await newSchema()), embedder });
    await local.add(notes(60), u);
    await remote.add((await local.list(u)).memories, u);
    expect(await remote.list(u)).toEqual(await local.list(u));
    for (const question of ["What did Ann say about the train?", "Who has a kite, and what happened on 3 January?"]) {
      const options = { ...u, budget: 200, now: day(20) };
      const here = await local.recall(question, options);
      expect(here.kept.length).toBeGreaterThan(3);
      // The first on the server, and the last from the cache.
      for (const _ of range(4)) expect((await remote.recall(question, options)).text).toBe(here.text);
    }
  });

  test("a recall takes the same few round trips at any size, on a pool that stays the caller's", async () => {
    const pool = new pg.Pool({ connectionString: await newSchema(), max: 1 });
    onTestFinished(() => pool.end());
    let trips = 0;
    pool.on("connect", (client) => client.connection.on("readyForQuery", () => trips++));
    const store = await openPostgresStore({ pool });
    const memory = await openMemory({ store, embedder });

    const counts: number[] = [];
    for (const size of [20, 600]) {
      await memory.add(notes(size), u);
      trips = 0;
      await memory.recall("Where is the train, and who has a kite?", { ...u, budget: 10 * size });
      counts.push(trips);
    }
    expect(counts[0]).toBeGreaterThan(2);
    expect(counts[0]).toBeLessThanOrEqual(9);
    expect(counts[1]).toBe(counts[0]);

    await store.close();
    expect([(await pool.query("SELECT 1")).rowCount, pool.listenerCount("error")]).toEqual([1, 0]);
  });

  test("searches that are made at once in one read reach their connection one at a time", async () => {
    const pool = new pg.Pool({ connectionString: await newSchema(), max: 1 });
    onTestFinished(() => pool.end());
    let [running, most] = [0, 0];
    pool.on("connect", (client) => {
      const query = client.query.bind(client);
      client.query = (...given) => {
        most = Math.max(most, ++running);
        return query(...given).finally(() => running--);
      };
    });
    const store = closedAfterTest(await openPostgresStore({ pool, cacheBytes: 0 }));
    await put(store, "u", { id: "a", text: "cat" });

    const search = { terms: ["cat"], vectors: [], slices: [], limit: 1 };
    const found = await store.read(u, (corpus) => Promise.all(range(3).map(() => corpus.search(search))));
    expect([found.map(({ size }) => size), most]).toEqual([[1, 1, 1], 1]);
  });

  test("calls that find every connection in use wait their turn, and after a minute get STORE_BUSY", async () => {
    const store = closedAfterTest(await openPostgresStore({ url: await newSchema(), cacheBytes: 0 }));
    await put(store, "u", { id: "a", text: "cat" });
    let [holding, release] = [0, () => {}];
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    onTestFinished(() => release());
    const holders = range(10).map(() =>
      store.read(u, async () => {
        holding++;
        await released;
      }),
    );
    await vi.waitUntil(() => holding === 10, { timeout: 60_000 });

    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const first = failureOf(listIds(store, u));
    await vi.advanceTimersByTimeAsync(20_000);
    const burst = range(600).map(() => listIds(store, u));
    await vi.advanceTimersByTimeAsync(50_000);
    expect(await first).toMatchObject({ code: "STORE_BUSY", message: expect.stringContaining("in use") });
    release();
    await Promise.all(holders);
    expect(await Promise.all(burst)).toEqual(range(600).map(() => ["a"]));
  });

  test("a dropped connection is a clear error, and the next call works", async () => {
    const url = await newSchema();
    const store = await openPostgres(url);
    await put(store, "u", { id: "a", text: "cat" });
    const error = await failureOf(
      store.read(u, async (corpus) => {
        await sql(
          url,
          `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
           WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()`,
        );
        return corpus.around([1], 0);
      }),
    );
    expect(error).toMatchObject({ name: "MemlabError", code: "STORE_UNAVAILABLE" });
    expect(await listIds(store, u)).toEqual(["a"]);
  });

  test("no error shows the password, even where the server repeats it", async () => {
    const url = Object.assign(new URL(server!), { username: "hunter%2B2", password: "hunter%2B2" });
    const error = await failureOf(openPostgresStore({ url: url.href }));
    expect(error).toMatchObject({ code: "STORE_UNAVAILABLE", message: expect.stringContaining("Check the user") });
    expect(everythingIn(error)).not.toContain("hunter");
  });

  test("every key begins with the user, except the one by which a sweep finds users", async () => {
    const url = await newSchema();
    await openPostgres(url);
    const indexes = await sql(url, "SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema()");
    const others = indexes.filter(({ indexdef }) => !/\(owner[,)]/.test(indexdef));
    expect(others.map(({ indexdef }) => indexdef.split("btree ")[1]).sort()).toEqual([
      "(expires) WHERE (expires IS NOT NULL)",
      "(format)",
    ]);
  });

  test("facts, marks and sweeps read few of a large user's rows, even before the tables have statistics", async () => {
    const url = await newSchema();
    const filler = await openPostgres(url);
    await sql(url, "ALTER TABLE memlab_memories SET (autovacuum_enabled = false)");
    const turns = range(5000).map((i) => ({ id: `m${i}`, text: "cat", key: i < 5 ? `k${i}` : undefined }));
    const facts = range(5).map((i) => fact(`f${i}`, { [`m${i}`]: "cat" }));
    await filler.write("u", { put: [...turns, ...facts], learnt: turns.map(({ id }) => id) });

    const pool = new pg.Pool({ connectionString: url, max: 1 });
    onTestFinished(() => pool.end());
    async function rowsRead() {
      await pool.query("SELECT pg_stat_force_next_flush()");
      const { rows } = await pool.query(
        "SELECT seq_tup_read + idx_tup_fetch AS n FROM pg_stat_user_tables WHERE relid = 'memlab_memories'::regclass",
      );
      return Number(rows[0].n);
    }
    // A connection reports its counts as it ends, before it leaves this list.
    await filler.close();
    const others = `SELECT FROM pg_stat_activity
      WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()`;
    await vi.waitUntil(async () => (await pool.query(others)).rowCount === 0, { timeout: 60_000 });

    const before = await rowsRead();
    const store = await openPostgresStore({ pool });
    for (const conditions of [{ learnt: false }, { sources: ["m0"] }, { keyed: true as const }]) {
      expect(await listIds(store, { ...u, ...conditions })).not.toEqual([]);
    }
    expect(await store.forget("u", { ids: ["m0"] })).toBe(2);
    await put(store, "u", { id: "m1", text: "dog", expiresAt: day(1) });
    await store.close();
    expect((await rowsRead()) - before).toSatisfy((rows) => rows > 0 && rows < 500);
  });

  test("the store works unchanged on tables that are partitioned by user", async () => {
    const url = await newSchema();
    await openPostgres(url);
    for (const table of ["memlab_memories", "memlab_postings", "memlab_vectors"]) {
      await sql(
        url,
        `ALTER TABLE ${table} RENAME TO whole;
         CREATE TABLE ${table} (LIKE whole INCLUDING ALL) PARTITION BY HASH (owner);
         CREATE TABLE ${table}_0 PARTITION OF ${table} FOR VALUES WITH (MODULUS 2, REMAINDER 0);
         CREATE TABLE ${table}_1 PARTITION OF ${table} FOR VALUES WITH (MODULUS 2, REMAINDER 1);
         DROP TABLE whole`,
      );
    }
    const memory = await openMemory({ store: await openPostgres(url), embedder });
    await memory.add(notes(8), u);
    expect((await memory.recall("Who has a kite?", { ...u, budget: 100 })).text).toContain("red kite");
    expect(await memory.forget({ ...u, all: true })).toBe(8);
  });

  test("forget leaves no row that holds anything of the user's", async () => {
    const url = await newSchema();
    const memory = await openMemory({ store: await openPostgres(url), embedder });
    await memory.add(notes(5), u);
    await memory.forget({ ...u, all: true });
    expect(await sql(url, ROWS_OF_USERS)).toEqual([]);
  });

  test("a sweep leaves no row of an expired memory or its facts", async () => {
    const url = await newSchema();
    const store = await openWithoutSweeps(() => openPostgres(url));
    await put(store, "u", { id: "a", text: "cat", session: "s", expiresAt: day(10) }, fact("f", { a: "cat" }));
    await embed(store, "u", { a: [[1, 0]], f: [[0, 1]] });
    setClock(dayTime(10));
    await openPostgres(url);
    expect(await sql(url, ROWS_OF_USERS)).toEqual([]);
  });

  test("postings that an older release wrote meanwhile are rebuilt at the next open", async () => {
    const url = await newSchema();
    await put(await openPostgres(url), "u", { id: "a", text: "cats" });
    await sql(
      url,
      `UPDATE memlab_postings SET term = 'dog'; UPDATE memlab_memories SET analyser = 'older';
       UPDATE memlab_settings SET analyser = ''`,
    );
    const store = await openPostgres(url);
    expect([await holdersOf(store, u, "cat"), await holdersOf(store, u, "dog")]).toEqual([["a"], []]);
    expect((await store.stats()).analyser).toBe(ANALYSER_ID);
  });

  test.each([
    ["STORE_TOO_NEW", "UPDATE memlab_settings SET format = 999"],
    ["STORE_FOREIGN", "DROP TABLE memlab_settings"],
  ])("tables that it cannot use give %s", async (code, change) => {
    const url = await newSchema();
    await openPostgres(url);
    await sql(url, change);
    await expect(openPostgresStore({ url })).rejects.toMatchObject({ code });
  });

  test("a read-only connection can recall, and a write says why it cannot", async () => {
    const url = new URL(await newSchema());
    await put(await openPostgres(url.href), "u", { id: "a", text: "cat" });
    url.searchParams.set("options", `${url.searchParams.get("options")} -cdefault_transaction_read_only=on`);
    const store = await openPostgres(url.href);
    expect(await holdersOf(store, u, "cat")).toEqual(["a"]);
    await expect(put(store, "u", { id: "b", text: "x" })).rejects.toMatchObject({ code: "STORE_READ_ONLY" });
  });
});

const programs = postgresSetting("MEMLAB_TEST_POSTGRES_BIN", "the test that restarts a Postgres server");

test.skipIf(!programs)(
  "eight processes lose nothing and see only their own, across a crash of the server",
  async () => {
    const folder = tempFolder();
    const control = async (command: string) => (await promisify(execFile)(".ci/postgres", [command, folder])).stdout;
    const url = (await control("start")).trim();
    onTestFinished(async () => void (await control("stop")));

    const program = await bundle("postgres-client");
    const clients = range(8).map((i) => ({ user: `user${i}`, ...start(process.execPath, program, url, `user${i}`) }));
    const linesOf = (lines: string[], kind: string) =>
      lines.filter((line) => line.startsWith(kind)).map((line) => line.slice(kind.length + 1));
    async function allStoreMore() {
      const goals = clients.map(({ lines }) => linesOf(lines, "stored").length + 5);
      const reached = () => clients.every(({ lines }, i) => linesOf(lines, "stored").length >= goals[i]);
      await vi.waitUntil(reached, { timeout: 60_000 });
    }

    await allStoreMore();
    await control("crash");
    await allStoreMore();
    for (const { child } of clients) child.stdin!.end();
    expect(await Promise.all(clients.map(({ ended }) => ended))).toEqual(Array(8).fill([0, null]));

    const store = await openPostgres(url);
    for (const { user, lines } of clients) {
      expect(await listIds(store, { user })).toEqual(expect.arrayContaining(linesOf(lines, "stored")));
      expect(new Set(linesOf(lines, "saw"))).toEqual(new Set([user]));
    }
    const errors = clients.flatMap(({ lines }) => linesOf(lines, "error"));
    expect(new Set(errors.map((error) => error.split(":")[0]))).toEqual(new Set(["STORE_UNAVAILABLE"]));
    expect(errors.join()).not.toContain(new URL(url).password);
  },
);
