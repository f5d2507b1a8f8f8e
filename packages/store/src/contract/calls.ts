// Short ways to call a store, with ids in place of refs.
import {
  type Draft,
  type Entry,
  type Found,
  type Memory,
  type ReadScope,
  type Scope,
  type Search,
  type Source,
  type Store,
  unit,
  type Write,
  type Written,
} from "@agent-memlab/core";

export const day = (n: number): string => new Date(Date.UTC(2025, 0, n)).toISOString();
export const dayTime = (n: number): number => Date.parse(day(n));
export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export const put = (store: Store, user: string, ...drafts: Write["put"]): Promise<Written> =>
  store.write(user, { put: drafts });

export const listAll = async (store: Store, scope: Scope): Promise<Memory[]> =>
  (await store.list(scope, { limit: 1e6 })).memories;

export const listIds = async (store: Store, scope: Scope): Promise<string[]> =>
  (await listAll(store, scope)).map(({ id }) => id);

/** Gives vectors to the memories that are named. */
export async function embed(
  store: Store,
  user: string,
  vectors: Record<string, number[][]>,
  embedder = "test",
): Promise<void> {
  const memories = await listAll(store, { user, ids: Object.keys(vectors) });
  const embedded = memories.map((memory) => ({ memory, vectors: vectors[memory.id]!.map(unit) }));
  await store.putVectors(user, embedder, embedded);
}

type Asked = Partial<Omit<Search, "vectors">> & { vectors?: ArrayLike<number>[] };

type FoundIds = Pick<Found, "size" | "meanLength" | "sessionCount"> & {
  postings: Record<string, { count?: number; length?: number }>[];
  nearest: string[][];
  slices: string[][];
};

export function search(store: Store, scope: ReadScope, { vectors = [], ...asked }: Asked = {}): Promise<FoundIds> {
  return store.read(scope, async (corpus) => {
    const found = await corpus.search({ terms: [], slices: [], limit: 10, ...asked, vectors: vectors.map(unit) });
    const refs = [...found.postings.map((postings) => Array.from(postings.refs)), ...found.nearest, ...found.slices];
    const ids = new Map((await corpus.around(refs.flat(), 0)).map(({ ref, memory }) => [ref, memory.id]));
    const named = (list: readonly number[]): string[] => list.map((ref) => ids.get(ref) ?? `ref ${ref} has no entry`);
    return {
      ...found,
      postings: found.postings.map(({ refs, counts, lengths }) =>
        Object.fromEntries(named(Array.from(refs)).map((id, i) => [id, { count: counts[i], length: lengths[i] }])),
      ),
      nearest: found.nearest.map(named),
      slices: found.slices.map(named),
    };
  });
}

export const holdersOf = async (store: Store, scope: Scope, term: string): Promise<string[]> =>
  Object.keys((await search(store, scope, { terms: [term] })).postings[0]!).sort();

/** The entries around the memories that hold a term. */
export const entriesAround = (store: Store, scope: Scope, term: string, radius: number): Promise<readonly Entry[]> =>
  store.read(scope, async (corpus) => {
    const { postings } = await corpus.search({ terms: [term], vectors: [], slices: [], limit: 1 });
    return corpus.around(Array.from(postings[0]!.refs), radius);
  });

export const idsAround = async (...args: Parameters<typeof entriesAround>): Promise<string[]> =>
  (await entriesAround(...args)).map(({ memory }) => memory.id);

/** A fact that quotes each of its sources, which are given as `{ id: quote }`. */
export const fact = (
  id: string,
  quotes: Record<string, string>,
  more: Partial<Draft> = {},
): Draft & { id: string; sources: Source[] } => ({
  text: `fact ${id}`,
  ...more,
  id,
  sources: Object.entries(quotes).map(([id, quote]) => ({ id, quote })),
});
