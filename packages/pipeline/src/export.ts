import {
  type Conditions,
  digest,
  type ExportedLedger,
  exportLedgers,
  isLearningLedger,
  LEDGERS_FIELD,
  listAll,
  listInPages,
  type Memory,
  type Store,
} from "@agent-memlab/core";
import type { ExportLine } from "./types.ts";

const PAGE = 500;
/** About a megabyte. Import refuses a line that is far longer. */
const ENTRIES_PER_LINE = 10_000;

const sizeOf = ({ turns, learnt = [], withdrawn = {}, file }: ExportedLedger): number =>
  turns.length + learnt.length + Object.keys(withdrawn).length + (file ? file.entries.length + 1 : 0);

function inLines(ledgers: readonly ExportedLedger[]): ExportedLedger[][] {
  const lines: ExportedLedger[][] = [];
  let room = 0;
  for (const ledger of ledgers) {
    const size = sizeOf(ledger);
    if (size >= room) {
      lines.push([]);
      room = ENTRIES_PER_LINE;
    }
    lines.at(-1)!.push(ledger);
    room -= size;
  }
  return lines;
}

/** In stored order, but a fact comes only after all of its sources, or not at all. Adds each id to `given`. */
async function* sourcesFirst(
  store: Store,
  user: string,
  filter: Conditions,
  given: Set<string>,
): AsyncGenerator<Memory> {
  const hasSources = ({ sources = [] }: Memory): boolean => sources.every(({ id }) => given.has(id));
  const early: Memory[] = [];
  function* give(memory: Memory): Generator<Memory> {
    given.add(memory.id);
    yield memory;
  }
  for await (const page of listInPages(store, { ...filter, user }, PAGE)) {
    for (const memory of page) {
      if (hasSources(memory)) yield* give(memory);
      else early.push(memory);
    }
  }
  for (const fact of early.filter(hasSources)) yield* give(fact);
}

/** What `learn` knows of a part. A turn whose fact is left behind counts as unread, so that it can be learnt again. */
async function learningOf(
  store: Store,
  user: string,
  entry: ExportedLedger,
  given: Set<string>,
): Promise<ExportedLedger> {
  if (!entry.learnt) return entry;
  const read = entry.learnt.filter((id) => given.has(id));
  const leftBehind = (await listAll(store, { user, sources: read })).filter(({ id }) => !given.has(id));
  const unread = new Set(leftBehind.map(({ sources }) => sources![0]!.id));
  return { ...entry, learnt: read.filter((id) => !unread.has(id)) };
}

/**
 * A user's memories, with the ledgers of `record` and `learn` on the last of them. A file that is cut short then has no
 * ledger to say that the missing turns were forgotten.
 */
export async function* exportLines(
  store: Store,
  { user, filter = {} }: { user: string; filter?: Conditions },
): AsyncGenerator<ExportLine> {
  const ledgers = await exportLedgers(store, user);
  const held: Memory[] = [];
  const mostHeld = inLines(ledgers).length;
  const sessions = new Set(filter.sessions);
  const given = new Set<string>();
  for await (const memory of sourcesFirst(store, user, filter, given)) {
    if (memory.session !== undefined) sessions.add(memory.session);
    if (held.push(memory) > mostHeld) yield held.shift()!;
  }

  // A session's digest is the start of its fingerprint.
  const chosen = new Set([...sessions].map(digest));
  const isWhole = Object.values(filter).every((condition) => condition === undefined);
  const carried: ExportedLedger[] = [];
  for (const ledger of ledgers) {
    if (isWhole || chosen.has(ledger.fingerprint.slice(0, 20))) carried.push(ledger);
    else if (isLearningLedger(ledger) && given.size > 0) carried.push(await learningOf(store, user, ledger, given));
  }
  const lines = inLines(carried.filter(({ learnt }) => learnt?.length !== 0));
  yield* held.splice(0, held.length - lines.length);
  for (const [i, line] of lines.entries()) yield { ...held[i], [LEDGERS_FIELD]: line };
}

/** Reads the lines a page at a time, each inside `run`, so that nothing is under way while the reader takes its time. */
export async function* inPages(
  lines: AsyncIterator<ExportLine>,
  run: (readPage: () => Promise<ExportLine[]>) => Promise<ExportLine[]>,
): AsyncGenerator<ExportLine> {
  let isDone = false;
  async function readPage(): Promise<ExportLine[]> {
    const page: ExportLine[] = [];
    while (!isDone && page.length < PAGE) {
      const line = await lines.next();
      if (line.done) isDone = true;
      else page.push(line.value);
    }
    return page;
  }
  while (!isDone) yield* await run(readPage);
}
