// A long history is read in chunks of whole turns, and the next call reads again only those that have changed.
import { checkIsList, hasCompaction, isReasoning, isToolTraffic, type MessageEntry, readEntry } from "./entries.ts";
import type { Format } from "./formats/format.ts";
import { sumOf } from "./lists.ts";
import { repair } from "./repair.ts";
import { bytesOf, matchesSnapshot, type Snapshot, snapshotOf } from "./snapshot.ts";
import { type SpokenTurn, spokenIn } from "./spoken-turns.ts";
import { resultsIn, type ToolResult } from "./tool-results.ts";

type Link = string | undefined;

/** Messages by their indices. `to` is exclusive. */
export type MessageRange = { from: number; to: number };

/** What was read from some messages. It holds none of the caller's objects. */
export type Chunk = MessageRange & {
  /** Of its messages and the one after them, which is what ended it. The last chunk has none. */
  snapshot?: Snapshot;
  spoken: SpokenTurn[];
  results: ToolResult[];
  /** Of its results, and of its calls that a later result could still answer. */
  links: { results: Link[]; open: Link[]; reachAnywhere: boolean };
  /** Whether it needs no repair and holds nothing that always stays, so that a window can drop it unread. */
  isSkippable: boolean;
  /** Of the text that the model reads. */
  characters: number;
  /** Roughly what its snapshot and its texts take in memory. */
  bytes: number;
};

/** In messages. The last chunk is read on every call, and the others each cost a little. */
const SHORTEST_CHUNK = 32;

/** No step, repair or spoken turn reaches across a message in which a person simply speaks. */
const opensTurn = (entry: MessageEntry): boolean =>
  entry.role === "human" &&
  !entry.parts.some((part) => isToolTraffic(part) || isReasoning(part)) &&
  spokenIn([entry], false).length > 0;

function isSkippable(entries: readonly MessageEntry[], format: Format): boolean {
  if (entries.some((entry) => (entry.role === "system" && !entry.expires) || hasCompaction(entry))) return false;
  const repaired = repair(entries, format);
  return entries.every((entry, position) => entry === repaired[position]);
}

/** Where a result may be anywhere, so may the call that an approval is for. No built-in format has both. */
const approvesFromAfar = (entries: readonly MessageEntry[], { rules }: Format): boolean =>
  rules.results === "anywhere" && entries.some(({ parts }) => parts.some(({ approves }) => approves !== undefined));

function readChunk(messages: readonly unknown[], from: number, format: Format, shortest: number): Chunk {
  const entries: MessageEntry[] = [];
  let next: MessageEntry | undefined;
  // The first chunk goes on until it holds a turn, so that no other holds the first.
  let hasTurn = from > 0;
  for (let index = from; index < messages.length && !next; index++) {
    const entry = readEntry(messages[index], index, format);
    if (hasTurn && entries.length >= shortest && opensTurn(entry)) next = entry;
    else entries.push(entry);
    hasTurn ||= opensTurn(entry);
  }

  const to = from + entries.length;
  const { results, unanswered } = resultsIn(entries);
  const open = unanswered.map(({ link }) => link);
  const links: Chunk["links"] = { results: [], open, reachAnywhere: approvesFromAfar(entries, format) };
  let characters = 0;
  for (const { parts } of entries) {
    for (const { kind, link, optional, texts } of parts) {
      characters += sumOf(texts, (text) => text.length);
      if (kind === "result") links.results.push(link);
      if (kind === "call" && optional) links.open.push(link);
    }
  }
  const snapshot = next && snapshotOf(messages.slice(from, to + 1));
  return {
    from,
    to,
    snapshot,
    spoken: spokenIn(entries, from === 0),
    results,
    links,
    isSkippable: from > 0 && next !== undefined && isSkippable([...entries, next], format),
    characters,
    bytes: characters + (snapshot ? bytesOf(snapshot) : 0),
  };
}

const isUnchanged = ({ from, to, snapshot }: Chunk, messages: readonly unknown[]): boolean =>
  snapshot !== undefined && matchesSnapshot(messages.slice(from, to + 1), snapshot);

/** Reads a history. Of the chunks that an `earlier` call gave for this format, each that still holds is given again. */
export function readChunks(messages: unknown, format: Format, earlier: readonly Chunk[] = []): Chunk[] {
  checkIsList(messages);
  const known = new Map(earlier.map((chunk) => [chunk.from, chunk]));
  const chunks: Chunk[] = [];
  const open = new Set<Link>();
  do {
    const from = chunks.at(-1)?.to ?? 0;
    const old = known.get(from);
    const chunk = old && isUnchanged(old, messages) ? old : readChunk(messages, from, format, SHORTEST_CHUNK);
    // A result that may answer a call in another chunk makes the history one piece.
    const isTied = chunk.links.reachAnywhere || chunk.links.results.some((link) => open.has(link));
    if (isTied) return [readChunk(messages, 0, format, messages.length)];
    for (const link of chunk.links.open) open.add(link);
    chunks.push(chunk);
  } while (chunks.at(-1)!.to < messages.length);
  return chunks;
}
