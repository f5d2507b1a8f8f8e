import type { Conditions, Scope } from "@agent-memlab/core";
import type { Catalog, Row } from "./catalog.ts";
import { byTime } from "./timeline.ts";

type Test = (row: Row) => boolean;

function oneOf(values: readonly string[], read: (row: Row) => string | undefined): Test {
  const allowed = new Set<string | undefined>(values);
  return (row) => allowed.has(read(row));
}

function testsOf(catalog: Catalog, { ids, keys, sessions, speakers, from, to, metadata }: Conditions): Test[] {
  const tests: Test[] = [];
  if (ids) tests.push(oneOf(ids, (row) => row.id));
  if (keys) tests.push(oneOf(keys, (row) => row.key));
  if (sessions) tests.push(oneOf(sessions, (row) => catalog.sessionNames[row.session]));
  if (speakers) tests.push(oneOf(speakers, (row) => row.speaker));
  if (from !== undefined) tests.push((row) => row.time >= from);
  if (to !== undefined) tests.push((row) => row.time < to);
  for (const [name, value] of Object.entries(metadata ?? {})) tests.push((row) => row.metadata?.[name] === value);
  return tests;
}

/** What had been said by a moment, less what had been superseded by then. */
function trueAt(rows: readonly Row[], moment: number): Row[] {
  const said = rows.filter((row) => row.live && row.time <= moment);
  const latest = new Map<string, Row>();
  for (const row of said) {
    if (row.key === undefined) continue;
    const rival = latest.get(row.key);
    if (!rival || byTime(row, rival) > 0) latest.set(row.key, row);
  }
  return latest.size === 0 ? said : said.filter((row) => row.key === undefined || latest.get(row.key) === row);
}

/** Supersession comes first, so that no filter can bring an old value back by hiding the new one. */
export function rowsInScope(catalog: Catalog, scope: Scope): Row[] {
  const standing = scope.asOf === undefined ? catalog.rows.filter((row) => row.live) : trueAt(catalog.rows, scope.asOf);
  return testsOf(catalog, scope).reduce((rows, test) => rows.filter(test), standing);
}
