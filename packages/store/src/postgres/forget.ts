import type { Conditions } from "@agent-memlab/core";
import { matchingSql } from "./find.ts";
import { keyOf } from "./keys.ts";
import { IS_OWNED } from "./lookups.ts";
import { FACTS_FORMAT, IS_FACT } from "./schema.ts";
import { unexpiredSql, Values } from "./scope.ts";
import type { Query } from "./server.ts";
import { type Account, lockAccount } from "./transactions.ts";

/** Removes the memories and their facts, and counts those that had not expired. */
export async function remove(query: Query, owner: string, conditions: Conditions, format: number): Promise<number> {
  const values = new Values(owner);
  const choosesAll = Object.values(conditions).every((condition) => condition === undefined);
  // `IS TRUE` has the ids hashed, where a join might loop over them. All of a user's might be too many to hash.
  const citesChosen = choosesAll ? "FALSE" : "source IN (SELECT id FROM chosen) IS TRUE";
  const facts = `UNION SELECT id FROM memlab_memories, unnest(sources) AS source
                 WHERE owner = $1 AND ${IS_FACT} AND ${citesChosen}`;
  const isOlder = format < FACTS_FORMAT;
  const [removed] = await query<{ count: number }>(
    `WITH chosen AS MATERIALIZED (SELECT id FROM ${matchingSql(conditions, values)}),
          gone AS (
            DELETE FROM memlab_memories
            WHERE ${IS_OWNED} AND id = ANY (ARRAY(SELECT id FROM chosen ${isOlder ? "" : facts}))
            RETURNING ${isOlder ? "ref" : "ref, expires"}),
          postings AS (DELETE FROM memlab_postings WHERE ${IS_OWNED} AND ref = ANY (ARRAY(SELECT ref FROM gone))),
          vectors AS (DELETE FROM memlab_vectors WHERE ${IS_OWNED} AND ref = ANY (ARRAY(SELECT ref FROM gone)))
     SELECT count(*)::integer FROM gone WHERE ${unexpiredSql(values, { format, now: Date.now() })}`,
    values.list,
  );
  return removed!.count;
}

/** Saves the account. Once a user has no memories, their name and their sessions go too. */
export async function settle(query: Query, { owner, lastRef, lastSession }: Account, name: string): Promise<void> {
  await query(
    `WITH account AS (SELECT EXISTS (SELECT FROM memlab_memories WHERE owner = $1) AS used),
          sessions AS (DELETE FROM memlab_sessions WHERE owner = $1 AND NOT (SELECT used FROM account))
     UPDATE memlab_users SET name = (SELECT $2::text FROM account WHERE used), last_ref = $3, last_session = $4
     WHERE owner = $1`,
    [owner, name, lastRef, lastSession],
  );
}

export async function forgetMemories(
  query: Query,
  user: string,
  conditions: Conditions,
  format: number,
): Promise<number> {
  const account = await lockAccount(query, keyOf(user));
  if (!account) return 0;
  const forgotten = await remove(query, account.owner, conditions, format);
  await settle(query, account, user);
  return forgotten;
}
