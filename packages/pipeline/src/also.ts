// Several users' corpora as one, so that their memories are ranked together and by the same statistics.
import {
  type Corpus,
  type Entry,
  type Found,
  type Hit,
  isHuman,
  isModel,
  type Memory,
  memoise,
  type Owned,
  ownedBy,
  type Postings,
  type ReadScope,
  type Ref,
  type Store,
  storedName,
  withStoredNames,
} from "@agent-memlab/core";

/** The user who asks, and then the others. */
export const usersOf = ({ user, also = [] }: { user: string; also?: readonly string[] }): string[] => [
  ...new Set([user, ...also]),
];

/** Other users' speakers count only where they cannot change who the ranking takes the person to be. */
export async function speakersOf(store: Store, users: readonly string[]): Promise<readonly string[]> {
  const [own = [], ...others] = await Promise.all(users.map((user) => store.speakers(user)));
  const isSettled = own.length === 0 || (own.some(isHuman) && own.some(isModel));
  return others.length > 0 && isSettled ? [...new Set([own, ...others].flat())].sort() : own;
}

export function readEach<T>(
  store: Store,
  scopes: readonly ReadScope[],
  use: (corpora: Corpus[]) => Promise<T>,
): Promise<T> {
  if (scopes.length > 1 && store.readMany) return store.readMany(scopes, use);
  const open = (corpora: Corpus[]): Promise<T> =>
    corpora.length === scopes.length
      ? use(corpora)
      : store.read(scopes[corpora.length]!, (corpus) => open([...corpora, corpus]));
  return open([]);
}

/** Ranking caches what it reads out of an entry by the object, so each copy is made once. */
const copiesOf = memoise((_: Entry) => new Map<string, Entry>());

/**
 * The corpora of the first of these users, or of all. Each gets a search's full `limit`, so that a large team does not
 * crowd the person out before ranking.
 */
export function joinCorpora(corpora: readonly Corpus[], users: readonly string[]): Corpus {
  const count = users.length;
  if (count === 1) return corpora[0]!;
  const joinedRef = (ref: Ref, place: number): Ref => ref * count + place;
  const joinedSession = (session: number, place: number): number => session && joinedRef(session, place);

  function copyOf(entry: Entry, place: number): Entry {
    const [copies, key] = [copiesOf(entry), `${place}/${count}`];
    if (!copies.has(key)) {
      const memory = ownedBy(place === 0 ? undefined : users[place], entry.memory);
      copies.set(key, {
        ...entry,
        memory,
        ref: joinedRef(entry.ref, place),
        session: joinedSession(entry.session, place),
      });
    }
    return copies.get(key)!;
  }

  const joinPostings = (lists: readonly Postings[]): Postings => ({
    refs: lists.flatMap(({ refs }, place) => Array.from(refs, (ref) => joinedRef(ref, place))),
    sessions: lists.flatMap(({ sessions }, place) => Array.from(sessions, (session) => joinedSession(session, place))),
    counts: lists.flatMap(({ counts }) => Array.from(counts)),
    lengths: lists.flatMap(({ lengths }) => Array.from(lengths)),
  });

  /** Every user's first, then every user's second, and so on. */
  const joinRanks = (lists: readonly (readonly Ref[])[]): Ref[] =>
    lists
      .flatMap((refs, place) => refs.map((ref, rank) => ({ ref: joinedRef(ref, place), rank })))
      .sort((a, b) => a.rank - b.rank)
      .map(({ ref }) => ref);

  return {
    async search(search) {
      const all: Found[] = [];
      for (const corpus of corpora) all.push(await corpus.search(search));
      const total = (of: (found: Found) => number): number => all.reduce((sum, found) => sum + of(found), 0);
      const size = total((found) => found.size);
      return {
        size,
        meanLength: total((found) => found.size * found.meanLength) / Math.max(1, size),
        sessionCount: total((found) => found.sessionCount),
        postings: search.terms.map((_, n) => joinPostings(all.map(({ postings }) => postings[n]!))),
        nearest: search.vectors.map((_, n) => joinRanks(all.map(({ nearest }) => nearest[n] ?? []))),
        slices: search.slices.map((_, n) => joinRanks(all.map(({ slices }) => slices[n] ?? []))),
      };
    },
    async around(refs, radius) {
      const entries: Entry[][] = [];
      for (const [place, corpus] of corpora.entries()) {
        const own = refs.filter((ref) => ref % count === place).map((ref) => (ref - place) / count);
        if (own.length > 0) entries.push((await corpus.around(own, radius)).map((entry) => copyOf(entry, place)));
      }
      return entries.flat().sort((a, b) => a.ref - b.ref);
    },
  };
}

const withoutOwner = ({ owner: _, ...memory }: Owned): Memory => memory;

/** A hit as the caller gets it: it says whose it is, and shares nothing with the store's cache. */
export function forCaller<H extends Hit>(hit: H, user: string): H {
  const stored: Owned = withStoredNames(hit.memory);
  const memory = stored.owner === undefined ? { ...stored } : withoutOwner(stored);
  if (memory.metadata) memory.metadata = structuredClone(memory.metadata);
  if (memory.sources) memory.sources = structuredClone(memory.sources);
  const copy: H = Object.assign({}, hit, { memory, user: stored.owner ?? user });
  if (hit.outdatedBy) copy.outdatedBy = hit.outdatedBy.map(storedName);
  return copy;
}
