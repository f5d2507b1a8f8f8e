// Drafts the window of a long history without reading the chunks that are evicted anyway. The draft is the same.
import type { Chunk, MessageRange } from "./chunks.ts";
import { draftWindow, type ReadHistory, stateToFollow, type WindowDraft } from "./draft.ts";
import { readEntries } from "./entries.ts";
import { extendedByAll, fingerprintOf } from "./fingerprint.ts";
import type { Format } from "./formats/format.ts";
import type { HistorySettings } from "./options.ts";
import { pinsMessage } from "./pins.ts";
import { isRecency } from "./strategies/unbroken-run.ts";

type ChunkedHistory = { messages: readonly unknown[]; chunks: readonly Chunk[]; format: Format };

/** A guess on the high side. A wrong one costs a second draft. */
const CHARACTERS_PER_TOKEN = 5;

/** A history's fingerprint where a chunk ends, which holds for as long as the one where it begins does. */
const fingerprints = new WeakMap<Chunk, { before: string; after: string }>();

function fingerprintUpTo(length: number, { messages, chunks, format }: ChunkedHistory): string {
  let before = fingerprintOf([]);
  for (const chunk of chunks) {
    const { from, to } = chunk;
    if (length < to) return extendedByAll(before, readEntries(messages, format, from, length));
    let known = fingerprints.get(chunk);
    if (known?.before !== before) {
      known = { before, after: extendedByAll(before, readEntries(messages, format, from, to)) };
      fingerprints.set(chunk, known);
    }
    before = known.after;
  }
  return before;
}

function holdsPin({ from, to }: Chunk, messages: readonly unknown[], pins: HistorySettings["pin"]): boolean {
  for (const pin of pins) {
    if (typeof pin === "string") continue;
    for (let index = from; index < to; index++) if (pinsMessage(pin, messages, index)) return true;
  }
  return false;
}

/**
 * Reads all but the chunks inside the `evicted` spans. The first and last of each row of those are read too, so that
 * the plan's runs begin and end where they would have.
 */
function readAround(
  evicted: readonly MessageRange[],
  { messages, chunks, format }: ChunkedHistory,
  pins: HistorySettings["pin"],
): Pick<ReadHistory, "entries" | "skipped"> {
  let place = 0;
  const spans = chunks.map((chunk) => {
    while (place < evicted.length && evicted[place]!.to < chunk.to) place++;
    const span = evicted[place];
    return span && span.from <= chunk.from && chunk.isSkippable && !holdsPin(chunk, messages, pins) ? span : undefined;
  });
  const read: Chunk[] = [];
  const skipped: MessageRange[] = [];
  for (const [i, chunk] of chunks.entries()) {
    const last = skipped.at(-1);
    if (!spans[i] || spans[i - 1] !== spans[i] || spans[i + 1] !== spans[i]) read.push(chunk);
    else if (last?.to === chunk.from) last.to = chunk.to;
    else skipped.push({ from: chunk.from, to: chunk.to });
  }
  return { entries: read.flatMap(({ from, to }) => readEntries(messages, format, from, to)), skipped };
}

/** Where the newest chunks that hold this much text begin. */
function startOfNewest(characters: number, chunks: readonly Chunk[]): number {
  let [place, left] = [chunks.length - 1, characters];
  for (; place > 0 && left > chunks[place]!.characters; place--) left -= chunks[place]!.characters;
  return chunks[place]!.from;
}

/** `draftWindow`, for messages that have been read in these chunks. */
export async function draftFromChunks(
  given: readonly unknown[],
  chunks: readonly Chunk[],
  settings: HistorySettings,
  prefaceTokens?: number,
): Promise<WindowDraft> {
  const { budget, format, pin, state, strategy } = settings;
  // The caller may go on with its array while a summary is being written.
  const messages = given.slice();
  const history = { messages, chunks, format };
  const seen = { length: messages.length, fingerprint: fingerprintUpTo(messages.length, history) };
  const historyEdited =
    state != null &&
    (state.seen.length > seen.length || fingerprintUpTo(state.seen.length, history) !== state.seen.fingerprint);
  const draftWithout = (evicted: readonly MessageRange[]): Promise<WindowDraft> =>
    draftWindow({ messages, seen, historyEdited, ...readAround(evicted, history, pin) }, settings, prefaceTokens);

  // What an earlier plan evicted never comes back.
  const earlier = stateToFollow(settings, historyEdited);
  if (earlier) return draftWithout(earlier.plan.evicted.map(([from, last]) => ({ from, to: last + 1 })));
  // Another strategy may keep anything, and after a larger budget the thinking is checked against everything.
  if (!isRecency(strategy) || (state && !historyEdited)) return draftWithout([]);

  // Once recency has evicted a whole turn, it evicts all that are older.
  for (let characters = (budget + 1) * CHARACTERS_PER_TOKEN; ; characters *= 2) {
    const draft = await draftWithout([{ from: 0, to: startOfNewest(characters, chunks) }]);
    const firstAfterSkipped = draft.chat.skipped.at(-1)?.to;
    if (!draft.window.some(({ index }) => index === firstAfterSkipped)) return draft;
  }
}
