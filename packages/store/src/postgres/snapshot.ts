import type { Corpus, Entry, Found, Postings, Ref, Scope, Search, Slice } from "@agent-memlab/core";
import { ENTRY_COLUMNS, type EntryRow, toEntry } from "./entries.ts";
import { keyOf } from "./keys.ts";
import { equalsSql, indexScanSql, lookupEachSql, lookupSql } from "./lookups.ts";
import { candidatesSql, conditionsSql, type ReadTime, scopeSql, Values } from "./scope.ts";
import type { Query } from "./server.ts";
import { checkDimensions, toLiteral } from "./vectors.ts";

type Totals = Pick<Found, "size" | "meanLength" | "sessionCount">;

const NO_TOTALS: Totals = { size: 0, meanLength: 0, sessionCount: 0 };
const NO_POSTINGS: Postings = { refs: [], counts: [], lengths: [], sessions: [] };

// Each of these is one expression of the statement that `search` sends. `inScope` tests the memory `m`.

const totalsSql = (inScope: string, candidates = indexScanSql("memlab_memories", "ref")): string => `(
  SELECT json_build_object(
    'size', coalesce(sum(size), 0), 'meanLength', coalesce(sum(length)::float8 / sum(size), 0),
    'sessionCount', count(nullif(session, 0)))
  FROM (SELECT session, count(*) AS size, sum(length) AS length FROM ${candidates} AS m
        WHERE ${inScope} GROUP BY session) AS sessions)`;

const postingsSql = (inScope: string, terms: string): string => `ARRAY(
  SELECT (
    SELECT json_build_object(
      'refs', array_agg(p.ref), 'counts', array_agg(p.count),
      'lengths', array_agg(m.length), 'sessions', array_agg(m.session))
    FROM ${lookupSql("memlab_postings", "term", "wanted.term")} AS p,
         LATERAL ${lookupSql("memlab_memories", "ref", "p.ref")} AS m
    WHERE ${inScope} HAVING count(*) > 0)
  FROM unnest(${terms}::text[]) WITH ORDINALITY AS wanted (term, place) ORDER BY place)`;

// Exact, so that a filter can never empty a shortlist. <#> is the negative of the dot product.
const nearestSql = (inScope: string, vectors: string, limit: string): string => `ARRAY(
  SELECT to_json(ARRAY(
    SELECT ref FROM (
      SELECT * FROM (
        SELECT ref, min(vector OPERATOR(pgvector.<#>) wanted.query) AS distance FROM memlab_vectors
        WHERE owner = $1 GROUP BY ref ORDER BY ref OFFSET 0) AS distances
      ORDER BY distance, ref OFFSET 0) AS v
    WHERE EXISTS (SELECT FROM ${lookupSql("memlab_memories", "ref", "v.ref")} AS m WHERE ${inScope} OFFSET 0)
    ORDER BY distance, ref LIMIT ${limit}))
  FROM unnest(${vectors}::pgvector.vector[]) WITH ORDINALITY AS wanted (query, place) ORDER BY place)`;

function sliceSql(scope: Scope, inScope: string, slice: Slice, limit: string, values: Values): string {
  const { speaker, period, pinned, keyed } = slice;
  const candidates = pinned
    ? indexScanSql("memlab_memories", "ref", "pinned")
    : candidatesSql({ ...scope, keyed: keyed ?? scope.keyed }, values);
  const tests = [inScope, conditionsSql({ ...period, keyed }, values)];
  if (speaker !== undefined) tests.push(equalsSql("speaker", values.add(speaker)));
  return `to_json(ARRAY(
    SELECT ref FROM ${candidates ?? "memlab_memories"} AS m WHERE ${tests.join(" AND ")}
    ORDER BY ${speaker === undefined ? "" : "speaker DESC,"} time DESC, ref DESC LIMIT ${pinned ? "ALL" : limit}))`;
}

/** One user's memories inside one transaction. The server searches, in one statement for each call. */
export class Snapshot implements Corpus {
  readonly #query: Query;
  readonly #scope: Scope;
  readonly #dimensions: number | null;
  readonly #time: ReadTime;
  #totals: Totals | undefined;

  constructor(query: Query, scope: Scope, dimensions: number | null, format: number) {
    this.#time = { format, now: Date.now() };
    this.#query = query;
    this.#scope = scope;
    this.#dimensions = dimensions;
  }

  async search(search: Search): Promise<Found> {
    checkDimensions(this.#dimensions, search.vectors);
    const values = new Values(keyOf(this.#scope.user));
    const inScope = scopeSql(this.#scope, values, this.#time);
    const limit = values.add(search.limit);
    const slices = search.slices.map((slice) => sliceSql(this.#scope, inScope, slice, limit, values));
    const needsTotals = !this.#totals && !search.skipStatistics;
    const [row] = await this.#query<Pick<Found, "nearest" | "slices"> & { totals: Totals; postings: Postings[] }>(
      `SELECT ${needsTotals ? totalsSql(inScope, candidatesSql(this.#scope, values)) : "NULL"} AS totals,
              to_json(${postingsSql(inScope, values.add(search.terms))}) AS postings,
              to_json(${nearestSql(inScope, values.add(search.vectors.map(toLiteral)), limit)}) AS nearest,
              to_json(ARRAY[${slices.join()}]::json[]) AS slices`,
      values.list,
    );
    const { totals, postings, ...lists } = row!;
    this.#totals ??= totals;
    return { ...(this.#totals ?? NO_TOTALS), ...lists, postings: postings.map((found) => found ?? NO_POSTINGS) };
  }

  async around(refs: readonly Ref[], radius: number): Promise<Entry[]> {
    if (refs.length === 0) return [];
    const values = new Values(keyOf(this.#scope.user));
    const inScope = scopeSql(this.#scope, values, this.#time);
    const reach = `${values.add(radius)}::integer`;
    const centres = lookupEachSql("ref", `${values.add([...new Set(refs)])}::integer[]`);
    const isNear = `session = c.session AND position BETWEEN c.position - ${reach} AND c.position + ${reach}`;
    const rows = await this.#query<EntryRow>(
      `WITH centres AS MATERIALIZED (SELECT ref, session, position FROM ${centres} AS m WHERE ${inScope}),
       wanted AS (
         SELECT ref FROM centres
         UNION
         SELECT near.ref FROM centres AS c, LATERAL ${indexScanSql("memlab_memories", "position", isNear)} AS near
         WHERE c.session <> 0)
       SELECT ${ENTRY_COLUMNS} FROM ${lookupEachSql("ref", "ARRAY(SELECT ref FROM wanted)")} AS m WHERE ${inScope}`,
      values.list,
    );
    return rows.map(toEntry).sort((a, b) => a.ref - b.ref);
  }
}
