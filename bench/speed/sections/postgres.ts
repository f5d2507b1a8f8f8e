import { type Memlab, openMemory, type Store } from "agent-memlab";
import { openPostgresStore } from "agent-memlab/postgres";
import { openSqliteStore } from "agent-memlab/store";
import { chat } from "../data/chat.ts";
import { hasPgvector, sql, withDatabase, withServer } from "../data/postgres.ts";
import { storeOf, USER, userName } from "../data/stores.ts";
import { model, thrifty } from "../data/vectors.ts";
import { MEMORIES_EACH, type Plan } from "../plan.ts";
import { timeRecall } from "../recalling.ts";
import { atMost, figure, median, p50AndP95, printTable, type Section, type Target } from "../report.ts";
import { type Contender, nextQuestion, race, timed } from "../timing.ts";

const OTHER_USERS = 20;
/** Few, because each takes the server a fifth of a second. */
const QUESTIONS_AFTER_IMPORT = 25;
/** The store answers two reads of a user on the server, and loads the user at the third. */
const LOADING_RECALL = 2;

const NOT_RUN: Target = { measure: "Postgres", measured: "not run", target: "runs", met: false };
const HOW_TO_RUN = `Postgres: not run. Set MEMLAB_TEST_POSTGRES to the URL of a server with pgvector, or install both:
  micromamba create --prefix FOLDER --channel conda-forge postgresql pgvector
and set MEMLAB_TEST_POSTGRES_BIN to FOLDER/bin.\n`;

/** Lends one memory on each store, and closes the stores. */
async function using<T>(stores: Store[], use: (...memories: Memlab[]) => Promise<T>): Promise<T> {
  try {
    return await use(...(await Promise.all(stores.map((store) => openMemory({ store, embedder: model })))));
  } finally {
    await Promise.all(stores.map((store) => store.close()));
  }
}

const recalling =
  (memory: Memlab): Contender =>
  (question) =>
    timeRecall(memory, question);

/** The memories that `storeOf` gives a user. */
async function fill(url: string, memories: number, index = 0): Promise<{ importing: number; bytes: number }> {
  const store = await openPostgresStore({ url });
  const memory = await openMemory({ store, embedder: thrifty });
  const turns = chat(memories, 2 + index);
  const importing = await timed(() => memory.add(turns, { user: userName(index) }));
  const { bytes } = await store.stats(USER);
  await store.close();
  return { importing, bytes };
}

async function againstSqlite(url: string, memories: number, questions: number) {
  const filled = await fill(url, memories);
  const stores = [
    await openSqliteStore({ path: await storeOf({ users: 1, memories }) }),
    await openPostgresStore({ url }),
    await openPostgresStore({ url, cacheBytes: 0 }),
  ];
  return using(stores, async (sqlite, cached, uncached) => {
    const { server } = await race(questions / 10, { server: recalling(uncached) });
    for (let n = 0; n < LOADING_RECALL; n++) await timeRecall(cached, nextQuestion());
    const loading = await timeRecall(cached, nextQuestion());
    const warm = await race(questions, { sqlite: recalling(sqlite), postgres: recalling(cached) });

    const [afterAdd, forgetting]: [number[], number[]] = [[], []];
    for (const turn of chat(questions / 10, 0)) {
      await uncached.add(turn, { user: USER });
      afterAdd.push(await timeRecall(cached, nextQuestion()));
      forgetting.push(await timed(() => uncached.forget({ user: USER, ids: [turn.id] })));
    }
    return { size: figure(memories), ...filled, ...warm, server, loading, afterAdd, forgetting };
  });
}

async function warmRecalls(server: string, { small, medium, questions }: Plan): Promise<Target[]> {
  const results = [
    await withDatabase(server, (url) => againstSqlite(url, small, questions)),
    await withDatabase(server, (url) => againstSqlite(url, medium, questions)),
  ];
  const row = (name: string, cell: (result: (typeof results)[0]) => string): string[] => [name, ...results.map(cell)];
  printTable([
    row("Postgres, ms, p50 / p95", ({ size }) => size),
    row("Recall on SQLite", ({ sqlite }) => p50AndP95(sqlite)),
    row("Recall from the cache", ({ postgres }) => p50AndP95(postgres)),
    row("Recall after another store's add", ({ afterAdd }) => p50AndP95(afterAdd)),
    row("Recall on the server", ({ server }) => p50AndP95(server)),
    row("The recall that loads the user", ({ loading }) => figure(loading)),
    row("Forgetting one", ({ forgetting }) => p50AndP95(forgetting)),
    row("Importing them all, with no model", ({ importing }) => figure(importing)),
    row("Tables and indexes, MB", ({ bytes }) => figure(bytes / 1e6)),
  ]);
  return results.map(({ size, sqlite, postgres }, n) =>
    atMost(`Recall on Postgres at ${size}, against SQLite`, median(postgres) / median(sqlite), n === 0 ? 3 : 5),
  );
}

const TABLES = "SELECT relid::regclass::text AS name FROM pg_stat_user_tables";
const ANALYSES = "SELECT sum(analyze_count + autoanalyze_count)::integer AS count FROM pg_stat_user_tables";

/**
 * Imports a user, and races the database against an analysed copy of it. Neither side has a cache, which would hide the
 * plans. With `others`, the statistics were taken when only those users were there.
 */
async function afterImport(server: string, url: string, plan: Plan, others: number) {
  await (await openPostgresStore({ url })).close();
  for (const { name } of await sql<{ name: string }>(url, TABLES)) {
    await sql(url, `ALTER TABLE ${name} SET (autovacuum_enabled = false)`);
  }
  for (let index = 1; index <= others; index++) await fill(url, MEMORIES_EACH, index);
  if (others > 0) await sql(url, "ANALYZE");
  const analyses = async (): Promise<number> => (await sql<{ count: number }>(url, ANALYSES))[0]!.count;
  const before = await analyses();
  await fill(url, plan.large / 2);

  async function raceAgainst(copy: string): Promise<{ imported: number[]; analysed: number[] }> {
    await sql(copy, "ANALYZE");
    const stores = await Promise.all([url, copy].map((url) => openPostgresStore({ url, cacheBytes: 0 })));
    return using(stores, (imported, analysed) =>
      race(QUESTIONS_AFTER_IMPORT, { imported: recalling(imported), analysed: recalling(analysed) }),
    );
  }
  const times = await withDatabase(server, raceAgainst, url);
  if ((await analyses()) !== before) throw new Error("The tables were analysed during the run.");
  return times;
}

async function recallsAfterImport(server: string, plan: Plan): Promise<Target> {
  const results = [
    await withDatabase(server, (url) => afterImport(server, url, plan, 0)),
    await withDatabase(server, (url) => afterImport(server, url, plan, OTHER_USERS)),
  ];
  const size = figure(plan.large / 2);
  printTable([
    [`Recall on the server at ${size}, ms, p50 / p95`, "No statistics", "Stale statistics"],
    ["Straight after the import", ...results.map(({ imported }) => p50AndP95(imported))],
    ["After ANALYZE", ...results.map(({ analysed }) => p50AndP95(analysed))],
  ]);
  const slowdown = Math.max(...results.map(({ imported, analysed }) => median(imported) / median(analysed)));
  return atMost(`Recall on Postgres after importing ${size}, against after ANALYZE`, slowdown, 1.5);
}

/** A warm recall against SQLite's, and a recall of a new user against the same once the planner knows of them. */
export const postgres: Section = async (plan) => {
  const targets = await withServer(async (server) =>
    (await hasPgvector(server))
      ? [...(await warmRecalls(server, plan)), await recallsAfterImport(server, plan)]
      : undefined,
  );
  if (!targets) console.log(HOW_TO_RUN);
  return targets ?? [NOT_RUN];
};
