import { type Conditions, PROJECT_FIELD, type Scope } from "@agent-memlab/core";
import { FACTS_FORMAT, HAS_PROJECT, IS_FACT, keyOf, tagOf } from "./schema.ts";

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
  // Any key at all. As a range it leads the planner to the index of keys, even without statistics.
  if (keyed) tests.push("m.key >= '00000000000000000000000000000000'");
  if (sources) tests.push(`${IS_FACT} AND m.sources && ${values.add(sources.map(keyOf))}::uuid[]`);
  if (learnt !== undefined) tests.push(`m.learnt = ${values.add(learnt)}`);
  if (sessions) {
    const names = values.add(sessions.map(keyOf));
    tests.push(
      `m.session = ANY (ARRAY(SELECT session FROM memlab_sessions WHERE owner = $1 AND name = ANY (${names})))`,
    );
  }
  return tests.join(" AND ");
}

/** Unqualified, so that it tests the row of whichever query or subquery it stands in. */
export const unexpiredSql = (values: Values, { format, now }: ReadTime): string =>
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
    SELECT ref FROM memlab_memories WHERE owner = $1 AND key = m.key AND time <= ${moment} AND ${unexpired}
    ORDER BY time DESC, ref DESC LIMIT 1))`;
}
