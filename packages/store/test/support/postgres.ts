import { randomUUID } from "node:crypto";
import type { Store } from "@agent-memlab/core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { sql } from "../../../../bench/speed/data/postgres.ts";
import { openPostgresStore } from "../../src/postgres/store.ts";
import { closedAfterTest } from "./helpers.ts";

/** The value of a variable that Postgres tests need. Without it they are skipped aloud, which CI does not allow. */
export function postgresSetting(name: string, tests: string) {
  const value = process.env[name];
  if (value) return value;
  if (process.env.MEMLAB_REQUIRE_POSTGRES) throw new Error(`${name} is not set, so ${tests} would be skipped.`);
  process.stderr.write(`Skipped ${tests}: ${name} is not set. See docs/postgres.md.\n`);
  return undefined;
}

export { sql };

const uniqueName = () => `test_${randomUUID().replaceAll("-", "")}`;

/** The URL of an empty database, without pgvector, that goes when the test ends. */
export async function newDatabase(serverUrl: string) {
  const database = uniqueName();
  await sql(serverUrl, `CREATE DATABASE ${database}`);
  onTestFinished(async () => void (await sql(serverUrl, `DROP DATABASE ${database} WITH (FORCE)`)));
  return Object.assign(new URL(serverUrl), { pathname: database }).href;
}

/** A database, and a role that has no right in it yet. */
export async function withRole(serverUrl: string) {
  const role = uniqueName();
  await sql(serverUrl, `CREATE ROLE ${role} LOGIN PASSWORD '${role}'`);
  onTestFinished(async () => void (await sql(serverUrl, `DROP ROLE ${role}`)));
  const url = await newDatabase(serverUrl);
  return { url, role, asRole: Object.assign(new URL(url), { username: role, password: role }).href };
}

/** Gives the enclosing suite a database of its own. The function returns the URL of a new, empty schema in it. */
export function usePostgres(serverUrl: string) {
  const database = uniqueName();
  const databaseUrl = () => Object.assign(new URL(serverUrl), { pathname: database });
  beforeAll(async () => {
    await sql(serverUrl, `CREATE DATABASE ${database}`);
    await sql(databaseUrl().href, "CREATE EXTENSION vector");
  });
  afterAll(() => sql(serverUrl, `DROP DATABASE ${database} WITH (FORCE)`));

  return async () => {
    const url = databaseUrl();
    const schema = uniqueName();
    await sql(url.href, `CREATE SCHEMA ${schema}`);
    url.searchParams.set("options", `-csearch_path=${schema},public`);
    url.searchParams.set("application_name", schema);
    return url.href;
  };
}

export const openPostgres = async (url: string, schema?: string) =>
  closedAfterTest(await openPostgresStore({ url, schema }));

/** A store loads a user at their third read, or at their twenty-first if its cache is over half full. */
export async function loadIntoCache(store: Store, user: string, reads = 3) {
  for (let n = 0; n < reads; n++) await store.read({ user }, async () => {});
}
