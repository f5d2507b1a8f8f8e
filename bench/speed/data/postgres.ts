import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";

const SCRIPT = fileURLToPath(new URL("../../../.ci/postgres", import.meta.url));

export async function sql<Row>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

export const hasPgvector = async (url: string): Promise<boolean> =>
  (await sql(url, "SELECT FROM pg_available_extensions WHERE name = 'vector'")).length > 0;

function findPrograms(): string | undefined {
  const { MEMLAB_TEST_POSTGRES_BIN, PATH = "" } = process.env;
  const folders = MEMLAB_TEST_POSTGRES_BIN ? [MEMLAB_TEST_POSTGRES_BIN] : PATH.split(delimiter);
  return folders.find((folder) => ["initdb", "pg_ctl"].every((program) => existsSync(join(folder, program))));
}

/** Lends the URL of the tests' server, or else of a throwaway one. Gives nothing if there is no way to start one. */
export async function withServer<T>(use: (url: string) => Promise<T>): Promise<T | undefined> {
  if (process.env.MEMLAB_TEST_POSTGRES) return use(process.env.MEMLAB_TEST_POSTGRES);
  const programs = findPrograms();
  if (!programs) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "memlab-bench-"));
  const env = { ...process.env, MEMLAB_TEST_POSTGRES_BIN: programs };
  const control = (command: string): string => execFileSync(SCRIPT, [command, folder], { env, encoding: "utf8" });
  try {
    return await use(control("start").trim()).finally(() => control("stop"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Lends the URL of a new database: an empty one, or a copy of one that nobody is connected to. */
export async function withDatabase<T>(server: string, use: (url: string) => Promise<T>, copyOf?: string): Promise<T> {
  const name = `bench_${randomUUID().replaceAll("-", "")}`;
  const template = copyOf ? `TEMPLATE ${new URL(copyOf).pathname.slice(1)} STRATEGY file_copy` : "";
  await sql(server, `CREATE DATABASE ${name} ${template}`);
  try {
    return await use(Object.assign(new URL(server), { pathname: name }).href);
  } finally {
    await sql(server, `DROP DATABASE ${name} WITH (FORCE)`);
  }
}
