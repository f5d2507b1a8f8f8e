// Searching a snapshot, by looking at every row.
import { type Corpus, MemlabError, type Postings, type Slice, timeOf } from "agent-memlab/store";
import type { Row } from "./account.ts";

export const mismatch = (problem: string): MemlabError =>
  new MemlabError("EMBEDDER_MISMATCH", `${problem} To change the embedder, call reindex({ store, embedder }).`);

export function checkDimensions(stored: Float32Array, given: Float32Array): void {
  if (stored.length === given.length) return;
  throw mismatch(`The store's vectors have ${stored.length} dimensions, and this one has ${given.length}.`);
}

function cosine(stored: Float32Array, query: Float32Array): number {
  checkDimensions(stored, query);
  return stored.reduce((sum, value, i) => sum + value * query[i]!, 0);
}

function postingsOf(rows: readonly Row[], term: string): Postings {
  const holders = rows.filter(({ terms }) => terms.includes(term));
  return {
    refs: holders.map(({ ref }) => ref),
    counts: holders.map(({ terms }) => terms.filter((it) => it === term).length),
    lengths: holders.map(({ terms }) => terms.length),
    sessions: holders.map(({ session }) => session),
  };
}

const nearestFirst = (rows: readonly Row[], query: Float32Array): number[] =>
  rows
    .filter(({ vectors }) => vectors.length > 0)
    .map(({ ref, vectors }) => ({ ref, nearness: Math.max(...vectors.map((vector) => cosine(vector, query))) }))
    .sort((a, b) => b.nearness - a.nearness)
    .map(({ ref }) => ref);

const latestFirst = (rows: readonly Row[], { speaker, period, pinned, keyed }: Slice): number[] =>
  rows
    .filter(({ memory }) => speaker === undefined || memory.speaker === speaker)
    .filter(({ memory }) => !period || (timeOf(memory) >= period.from && timeOf(memory) < period.to))
    .filter(({ memory }) => (!pinned || memory.pinned) && (!keyed || memory.key !== undefined))
    .sort((a, b) => timeOf(b.memory) - timeOf(a.memory) || b.ref - a.ref)
    .map(({ ref }) => ref);

export const countSessions = (rows: readonly Row[]): number =>
  new Set(rows.flatMap(({ session }) => session || [])).size;

export const corpusOf = (rows: readonly Row[]): Corpus => ({
  search: async ({ terms, vectors, slices, limit }) => ({
    size: rows.length,
    meanLength: rows.reduce((sum, row) => sum + row.terms.length, 0) / Math.max(1, rows.length),
    sessionCount: countSessions(rows),
    postings: terms.map((term) => postingsOf(rows, term)),
    nearest: vectors.map((query) => nearestFirst(rows, query).slice(0, limit)),
    slices: slices.map((slice) => latestFirst(rows, slice).slice(0, slice.pinned ? undefined : limit)),
  }),

  async around(refs, radius) {
    const wanted = new Set(refs);
    const centres = rows.filter(({ ref, session }) => wanted.has(ref) && session !== 0);
    const isNeighbour = (row: Row): boolean =>
      centres.some(({ session, position }) => session === row.session && Math.abs(position - row.position) <= radius);
    return rows.filter((row) => wanted.has(row.ref) || isNeighbour(row));
  },
});
