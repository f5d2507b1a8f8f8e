import { type Corpus, MemlabError, type Memory, type Ref, type Scope, type Store, timeOf } from "@agent-memlab/core";
import { havingWords } from "./having-words.ts";

/** Where a memory stands in time order. No write moves it, unless it changes that memory's own time. */
type Place = { time: number; ref: Ref };
type Placed = Place & { memory: Memory };

const newerFirst = (a: Place, b: Place): number => b.time - a.time || b.ref - a.ref;

async function latestIn(corpus: Corpus, from: number, to: number, limit: number): Promise<readonly Ref[]> {
  const slices = [{ period: { from, to } }];
  return (await corpus.search({ terms: [], vectors: [], slices, limit, skipStatistics: true })).slices[0] ?? [];
}

/** A whole import may share one time. A slice cannot start in the middle of it, but only refs are read to get there. */
async function tiesAfter(corpus: Corpus, { time, ref }: Place, count: number): Promise<Ref[]> {
  for (let limit = 2 * count; ; limit *= 8) {
    const ties = await latestIn(corpus, time, time + 1, limit);
    const unread = ties.filter((tie) => tie < ref);
    if (unread.length >= count || ties.length < limit) return unread.slice(0, count);
  }
}

/** The next `count` memories, newest first: from the start, or from just after a place. */
export async function nextNewest(corpus: Corpus, after: Place | undefined, count: number): Promise<Placed[]> {
  const ties = after ? await tiesAfter(corpus, after, count) : [];
  const older = await latestIn(corpus, Number.MIN_SAFE_INTEGER, after?.time ?? Number.MAX_SAFE_INTEGER, count);
  const entries = await corpus.around([...new Set([...ties, ...older])], 0);
  // A simple store answers every slice with all that it has, in any order.
  return entries
    .map(({ memory, ref }) => ({ memory, ref, time: timeOf(memory) }))
    .filter((place) => !after || newerFirst(after, place) < 0)
    .sort(newerFirst)
    .slice(0, count);
}

function placeIn(cursor: string): Place {
  const [, time, ref] = /^(-?\d{1,15}):(\d{1,15})$/.exec(cursor) ?? [];
  if (ref !== undefined) return { time: Number(time), ref: Number(ref) };
  const message =
    'cursor is not one that list returned in the order "newest". Pass it back unchanged, or leave it out for the first page.';
  throw new MemlabError("INVALID_INPUT", message, { field: "cursor" });
}

/** As `Store.list`, but by `timeOf`, and then by the later write. */
export async function listNewest(
  store: Store,
  scope: Scope,
  { limit, cursor, words }: { limit: number; cursor?: string; words?: string },
): Promise<{ memories: Memory[]; cursor?: string }> {
  const after = cursor === undefined ? undefined : placeIn(cursor);
  const found = await store.read(scope, async (corpus) =>
    nextNewest(words === undefined ? corpus : await havingWords(corpus, words), after, limit + 1),
  );
  // Copies, because a corpus shares its memories with every recall.
  const memories = found.slice(0, limit).map(({ memory }) => structuredClone(memory));
  if (found.length <= limit) return { memories };
  const { time, ref } = found[limit - 1]!;
  return { memories, cursor: `${time}:${ref}` };
}
