import type { Memory, Ref, Scope, StoreStats, UserStats } from "@agent-memlab/core";
import { type Page, refBefore, toPage } from "../paging.ts";
import { keyOf } from "./keys.ts";
import { PLANNER_SETTINGS } from "./lookups.ts";
import type { StoreSettings } from "./schema.ts";
import { candidatesSql, scopeSql, unexpiredSql, Values } from "./scope.ts";
import type { Query } from "./server.ts";

/** Such a list finds its rows by look-ups, which need the planner's settings and so a transaction. */
export const isLookup = ({ ids, keys, keyed }: Scope): boolean => Boolean(ids || keys || keyed);

export async function list(
  query: Query,
  scope: Scope,
  page: { limit: number; cursor?: string },
  format: number,
): Promise<Page> {
  const values = new Values(keyOf(scope.user));
  const candidates = isLookup(scope) ? candidatesSql(scope, values) : "memlab_memories";
  const found = await query<{ ref: Ref; memory: Memory }>(
    `SELECT ref, memory::json FROM ${candidates} AS m
     WHERE ${scopeSql(scope, values, { format, now: Date.now() })} AND ref > ${values.add(refBefore(page.cursor))}
     ORDER BY ref LIMIT ${values.add(page.limit + 1)}`,
    values.list,
  );
  return toPage(found, page.limit);
}

/** Steps through the index from each speaker to the next, where DISTINCT would read every memory. */
export async function speakers(query: Query, user: string, format: number): Promise<string[]> {
  // Statements that share a round trip take no values, so the fingerprint and the time are written out.
  const unexpired = unexpiredSql({ add: String }, { format, now: Date.now() });
  const first = (test: string): string => `(
    SELECT speaker FROM memlab_memories WHERE owner = '${keyOf(user)}' AND ${test} AND ${unexpired}
    ORDER BY speaker LIMIT 1)`;
  const rows = await query<{ name: string }>(
    `${PLANNER_SETTINGS};
     WITH RECURSIVE speakers (name) AS (
       SELECT ${first("speaker IS NOT NULL")}
       UNION ALL
       SELECT ${first("speaker > name")} FROM speakers WHERE name IS NOT NULL)
     SELECT name FROM speakers WHERE name IS NOT NULL`,
  );
  return rows.map(({ name }) => name).sort();
}

export async function stats(query: Query, settings: StoreSettings, user: string | undefined): Promise<StoreStats> {
  const values = new Values(user === undefined ? null : keyOf(user));
  const unexpired = unexpiredSql(values, { format: settings.format, now: Date.now() });
  const users = await query<UserStats>(
    `SELECT name AS user, counts.* FROM memlab_users AS u, LATERAL (
       SELECT count(*)::integer AS memories, count(DISTINCT nullif(session, 0))::integer AS sessions,
              (count(key) - count(DISTINCT key))::integer AS superseded,
              (count(*) FILTER (WHERE NOT embedded))::integer AS unembedded
       FROM memlab_memories WHERE owner = u.owner AND ${unexpired}) AS counts
     WHERE name IS NOT NULL AND memories > 0 AND ($1::uuid IS NULL OR owner = $1)`,
    values.list,
  );
  const [size] = await query<{ bytes: number }>(
    `SELECT sum(pg_total_relation_size(oid))::float8 AS bytes FROM pg_class
     WHERE starts_with(relname, $1) AND relkind = 'r'
     AND relnamespace = (SELECT relnamespace FROM pg_class JOIN memlab_settings AS s ON oid = s.tableoid)`,
    ["memlab_"],
  );
  const { format, analyser, embedder } = settings;
  return {
    schema: format,
    analyser,
    ...(embedder !== null && { embedder }),
    bytes: size!.bytes,
    users: users.sort((a, b) => (a.user < b.user ? -1 : 1)),
  };
}
