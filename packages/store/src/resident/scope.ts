import { type Conditions, isOfAnotherProject, type Scope } from "@agent-memlab/core";
import type { Catalog, Row } from "./catalog.ts";
import { byTime } from "./timeline.ts";

type Test = (row: Row) => boolean;

function oneOf(values: readonly string[], read: (row: Row) => string | undefined): Test {
  const allowed = new Set<string | undefined>(values);
  return (row) => allowed.has(read(row));
}

function testsOf(catalog: Catalog, conditions: Conditions): Test[] {
  const { ids, keys, sessions, speakers, from, to, metadata, project, sources, keyed, learnt } = conditions;
  const tests: Test[] = [];
  if (ids) tests.push(oneOf(ids, (row) => row.id));
  if (keys) tests.push(oneOf(keys, (row) => row.key));
  if (sessions) tests.push(oneOf(sessions, (row) => catalog.sessionNames[row.session]));
  if (speakers) tests.push(oneOf(speakers, (row) => row.speaker));
  if (from !== undefined) tests.push((row) => row.time >= from);
  if (to !== undefined) tests.push((row) => row.time < to);
  for (const [name, value] of Object.entries(metadata ?? {})) tests.push((row) => row.metadata?.[name] === value);
  if (project !== undefined) tests.push((row) => !isOfAnotherProject(row, project));
  if (keyed) tests.push((row) => row.key !== undefined);
  if (learnt !== undefined) tests.push((row) => catalog.columns.learnt[row.slot] === Number(learnt));
  if (sources) {
    const citing = new Set(sources.flatMap((id) => catalog.citations.get(id) ?? []));
    tests.push((row) => citing.has(row.slot));
  }
  return tests;
}

/** The memories that had been superseded by a moment. */
function supersededAt(catalog: Catalog, present: Uint8Array, moment: number): Row[] {
  const said = catalog.keyed.filter((row) => present[row.slot] === 1 && row.time <= moment);
  const latest = new Map<Row["key"], Row>();
  for (const row of said) {
    const rival = latest.get(row.key);
    if (!rival || byTime(row, rival) > 0) latest.set(row.key, row);
  }
  return said.filter((row) => latest.get(row.key) !== row);
}

/**
 * By slot, 1 for each row in scope. Supersession ignores the conditions, so no filter brings back an old value.
 * What has expired by `now` is as good as erased, and supersedes nothing.
 */
export function visibleIn(catalog: Catalog, { asOf, ...conditions }: Scope, now: number): Uint8Array {
  const visible = new Uint8Array(catalog.columns.live);
  for (const { slot, expires } of catalog.expiring) if (expires! <= now) visible[slot] = 0;
  const tests = testsOf(catalog, conditions);
  if (asOf !== undefined) {
    if (asOf < Infinity) tests.push((row) => row.time <= asOf);
    for (const { slot } of supersededAt(catalog, visible, asOf)) visible[slot] = 0;
  }
  if (tests.length === 0) return visible;
  // A recall asks for the keyed facts of its hits, and must not pay for a test of every row.
  const candidates = conditions.keyed || conditions.keys ? catalog.keyed : catalog.rows;
  const chosen = new Uint8Array(visible.length);
  for (const row of candidates) if (visible[row.slot] === 1 && tests.every((test) => test(row))) chosen[row.slot] = 1;
  return chosen;
}
