import type { Conditions, Scope } from "@agent-memlab/core";
import { keyOf, tagOf } from "./schema.ts";

/** Gathers a statement's values as its text is put together. The owner is always `$1`. */
export class Values {
  readonly list: unknown[];

  constructor(owner: string) {
    this.list = [owner];
  }

  /** Returns the placeholder to write in the statement. */
  add(value: unknown): string {
    return `$${this.list.push(value)}`;
  }
}

/** A test of a row of `memlab_memories AS m`. */
export function conditionsSql(conditions: Conditions, values: Values): string {
  const { ids, keys, sessions, speakers, from, to, metadata } = conditions;
  const tests = ["m.owner = $1"];
  if (ids) tests.push(`m.id = ANY (${values.add(ids.map(keyOf))})`);
  if (keys) tests.push(`m.key = ANY (${values.add(keys.map(keyOf))})`);
  if (speakers) tests.push(`m.speaker = ANY (${values.add(speakers)})`);
  if (from !== undefined) tests.push(`m.time >= ${values.add(from)}`);
  if (to !== undefined) tests.push(`m.time < ${values.add(to)}`);
  if (metadata) tests.push(`m.tags @> ${values.add(Object.entries(metadata).map(tagOf))}`);
  if (sessions) {
    const names = values.add(sessions.map(keyOf));
    tests.push(
      `m.session = ANY (ARRAY(SELECT session FROM memlab_sessions WHERE owner = $1 AND name = ANY (${names})))`,
    );
  }
  return tests.join(" AND ");
}

/** The same, with supersession. The newer memory need not meet the conditions. */
export function scopeSql(scope: Scope, values: Values): string {
  const conditions = conditionsSql(scope, values);
  if (scope.asOf === undefined) return conditions;
  const moment = values.add(scope.asOf);
  return `${conditions} AND m.time <= ${moment} AND (m.key IS NULL OR m.ref = (
    SELECT ref FROM memlab_memories WHERE owner = $1 AND key = m.key AND time <= ${moment}
    ORDER BY time DESC, ref DESC LIMIT 1))`;
}
