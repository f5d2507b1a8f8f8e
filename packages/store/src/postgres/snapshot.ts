import type { Corpus, Entry, Found, Postings, Ref, Scope, Search, Slice } from "@agent-memlab/core";
import { otherDimensions } from "../errors.ts";
import { keyOf } from "./schema.ts";
import { conditionsSql, type ReadTime, scopeSql, Values } from "./scope.ts";
import type { Query } from "./server.ts";
import { fromBinary, toLiteral } from "./vectors.ts";

type Totals = Pick<Found, "size" | "meanLength" | "sessionCount">;

const NO_TOTALS: Totals = { size: 0, meanLength: 0, sessionCount: 0 };
const NO_POSTINGS: Postings = { refs: [], counts: [], lengths: [], sessions: [] };

// Each of these is one expression of the statement that `search` sends. `inScope` tests the memory `m`.

const totalsSql = (inScope: string): string => `(
  SELECT json_build_object(
    'size', count(*), 'meanLength', coalesce(sum(length)::float8 / count(*), 0),
    'sessionCount', count(DISTINCT nullif(session, 0)))
  FROM memlab_memories AS m WHERE ${inScope})`;

// OFFSET 0 keeps this a look-up by key. A join could be planned as a loop over all the user's rows, per posting,
// because statistics know nothing of a user who has just been imported.
const postingsSql = (inScope: string, terms: string): string => `ARRAY(
  SELECT (
    SELECT json_build_object(
      'refs', array_agg(p.ref), 'counts', array_agg(p.count),
      'lengths', array_agg(m.length), 'sessions', array_agg(m.session))
    FROM memlab_postings AS p,
         LATERAL (SELECT length, session FROM memlab_memories AS m WHERE m.ref = p.ref AND ${inScope} OFFSET 0) AS m
    WHERE p.owner = $1 AND p.term = wanted.term HAVING count(*) > 0)
  FROM unnest(${terms}::text[]) WITH ORDINALITY AS wanted (term, place) ORDER BY place)`;

// Exact, so that a filter can never empty a shortlist. <#> is the negative of the dot product.
const nearestSql = (inScope: string, vectors: string, limit: string): string => `ARRAY(
  SELECT to_json(ARRAY(
    SELECT ref FROM (
      SELECT ref, min(vector OPERATOR(pgvector.<#>) wanted.query) AS distance FROM memlab_vectors
      WHERE owner = $1 GROUP BY ref ORDER BY distance, ref OFFSET 0) AS v
    WHERE EXISTS (SELECT FROM memlab_memories AS m WHERE m.ref = v.ref AND ${inScope} OFFSET 0)
    ORDER BY distance, ref LIMIT ${limit}))
  FROM unnest(${vectors}::pgvector.vector[]) WITH ORDINALITY AS wanted (query, place) ORDER BY place)`;

function sliceSql(inScope: string, { speaker, period, pinned, keyed }: Slice, limit: string, values: Values): string {
  const inSlice = conditionsSql({ ...period, keyed, ...(speaker !== undefined && { speakers: [speaker] }) }, values);
  return `to_json(ARRAY(
    SELECT ref FROM memlab_memories AS m WHERE ${inScope} AND ${inSlice} ${pinned ? "AND pinned" : ""}
    ORDER BY time DESC, ref DESC LIMIT ${pinned ? "ALL" : limit}))`;
}

/** One user's memories inside one transaction. Each call is one statement, and nothing is cached between reads. */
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
    for (const { length } of search.vectors) {
      if (this.#dimensions !== null && length !== this.#dimensions) throw otherDimensions(this.#dimensions, length);
    }
    const values = new Values(keyOf(this.#scope.user));
    const inScope = scopeSql(this.#scope, values, this.#time);
    const limit = values.add(search.limit);
    const slices = search.slices.map((slice) => sliceSql(inScope, slice, limit, values));
    const [row] = await this.#query<Pick<Found, "nearest" | "slices"> & { totals: Totals; postings: Postings[] }>(
      `SELECT ${this.#totals || search.skipStatistics ? "NULL" : totalsSql(inScope)} AS totals,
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
    const rows = await this.#query<Omit<Entry, "vectors"> & { vectors: string[] }>(
      `WITH centres AS MATERIALIZED (
         SELECT ref, session, position FROM memlab_memories AS m WHERE ref = ANY (${values.add(refs)}) AND ${inScope}),
       wanted AS (
         SELECT ref FROM centres
         UNION
         SELECT near.ref FROM centres AS c, LATERAL (
           SELECT ref FROM memlab_memories WHERE owner = $1 AND session = c.session
           AND position BETWEEN c.position - ${reach} AND c.position + ${reach} OFFSET 0) AS near
         WHERE c.session <> 0)
       SELECT ref, session, position, memory::json, ARRAY(
         SELECT encode(pgvector.vector_send(vector), 'base64') FROM memlab_vectors
         WHERE owner = $1 AND ref = m.ref ORDER BY passage) AS vectors
       FROM memlab_memories AS m WHERE ref = ANY (ARRAY(SELECT ref FROM wanted)) AND ${inScope} ORDER BY ref`,
      values.list,
    );
    return rows.map((row) => ({ ...row, vectors: row.vectors.map(fromBinary) }));
  }
}
