import { type Conditions, PROJECT_FIELD, type Scope } from "@agent-memlab/core";
import { HAS_PROJECT, keyOf, tagOf } from "./keys.ts";
import { equalsSql, indexScanSql, lookupEachSql } from "./lookups.ts";
import { FACTS_FORMAT, IS_FACT } from "./schema.ts";

/** The format of the tables and the clock, as a read begins. */
export type ReadTime = { format: number; now: number };

/** Gathers a statement's values as its text is put together. The owner is always `$1`. */
export class Values {
  readonly list: unknown[];

  constructor(owner: string | null) {
    this.list = [owner];
  }

  /** Returns the placeholder to write in the statement. */
  add(value: unknown): string {
    return `$${this.list.push(value)}`;
  }
}

const sessionsSql = (names: readonly string[], values: Values): string =>
  `ARRAY(SELECT session FROM memlab_sessions WHERE owner = $1 AND name = ANY (${values.add(names.map(keyOf))}))`;

/** The memories among which to test the conditions, if an index can narrow them down. */
export function candidatesSql({ ids, keys, sessions, keyed }: Conditions, values: Values): string | undefined {
  const keysOf = (names: readonly string[]): string => `${values.add([...new Set(names)].map(keyOf))}::uuid[]`;
  if (ids) return lookupEachSql("id", keysOf(ids));
  if (keys) return lookupEachSql("key", keysOf(keys));
  if (sessions) return lookupEachSql("session", sessionsSql(sessions, values));
  return keyed && indexScanSql("memlab_memories", "key", "key IS NOT NULL");
}

/** A test of a row of `memlab_memories AS m`. */
export function conditionsSql(conditions: Conditions, values: Values): string {
  const { ids, keys, sessions, speakers, from, to, metadata, project, keyed, sources, learnt } = conditions;
  const tests = ["m.owner = $1"];
  if (ids) tests.push(`m.id = ANY (${values.add(ids.map(keyOf))})`);
  if (keys) tests.push(`m.key = ANY (${values.add(keys.map(keyOf))})`);
  if (speakers) tests.push(`m.speaker = ANY (${values.add(speakers)})`);
  if (from !== undefined) tests.push(`m.time >= ${values.add(from)}`);
  if (to !== undefined) tests.push(`m.time < ${values.add(to)}`);
  if (metadata) tests.push(`m.tags @> ${values.add(Object.entries(metadata).map(tagOf))}`);
  if (project !== undefined) {
    tests.push(
      `(m.tags @> ${values.add([tagOf([PROJECT_FIELD, project])])} OR NOT m.tags @> ${values.add([HAS_PROJECT])})`,
    );
  }
  if (keyed) tests.push("m.key IS NOT NULL");
  if (sources) tests.push(`${IS_FACT} AND m.sources && ${values.add(sources.map(keyOf))}::uuid[]`);
  if (learnt !== undefined) tests.push(`m.learnt = ${values.add(learnt)}`);
  if (sessions) tests.push(`m.session = ANY (${sessionsSql(sessions, values)})`);
  return tests.join(" AND ");
}

/** Unqualified, so that it tests the row of whichever query or subquery it stands in. */
export const unexpiredSql = (values: Pick<Values, "add">, { format, now }: ReadTime): string =>
  format < FACTS_FORMAT ? "TRUE" : `(expires IS NULL OR expires > ${values.add(now)})`;

/** Tables that could not be upgraded hold no facts, and nothing learnt. */
function inOlderFormat({ sources, learnt, ...scope }: Scope): Scope {
  return sources || learnt ? { ...scope, ids: [] } : scope;
}

/** The same, with expiry and supersession. The newer memory need not meet the conditions. */
export function scopeSql(scope: Scope, values: Values, time: ReadTime): string {
  const isOlder = time.format < FACTS_FORMAT;
  const unexpired = unexpiredSql(values, time);
  const conditions = `${conditionsSql(isOlder ? inOlderFormat(scope) : scope, values)} AND ${unexpired}`;
  if (scope.asOf === undefined) return conditions;
  const moment = values.add(scope.asOf);
  return `${conditions} AND m.time <= ${moment} AND (m.key IS NULL OR m.ref = (
    SELECT ref FROM memlab_memories
    WHERE owner = $1 AND ${equalsSql("key", "m.key")} AND time <= ${moment} AND ${unexpired}
    ORDER BY key DESC, time DESC, ref DESC LIMIT 1))`;
}
