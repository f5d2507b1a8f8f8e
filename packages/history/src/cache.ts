// A provider writes its cache only at a marker, and reads only what an earlier request wrote.
import { isHuman, type MessageEntry } from "./entries.ts";
import { MAX_CACHE_MARKERS } from "./formats/cache-markers.ts";
import { isObject } from "./formats/content.ts";
import type { CacheMarkers, Raw } from "./formats/format.ts";
import type { HistorySettings } from "./options.ts";

/** A turn changes once it is over, if it had a preface or stale thinking, so what was cached of it is never read. */
export type TurnChanges = { changes: boolean; previousChanged: boolean };

/** The lengths of the prefixes that are worth a marker, the most valuable first. */
function prefixesToMark(window: readonly MessageEntry[], turns: TurnChanges, hasTools: boolean): number[] {
  const question = window.findLastIndex(isHuman);
  const previousQuestion = window.findLastIndex((entry, i) => i < question && isHuman(entry));
  const lastReply = window.findLastIndex(({ role }, i) => role === "assistant" && window[i - 1]?.role !== role);
  const systemPrompt = window.findIndex(({ role }) => role !== "system");
  const opensTurn = lastReply < question;

  // Anthropic looks back only 20 blocks from a marker, and OpenAI only at markers, so the last write is marked again.
  const lastWritten = opensTurn && turns.previousChanged ? previousQuestion : lastReply;
  // The system prompt is all that outlasts an eviction.
  if (!turns.changes) return [window.length, lastWritten, systemPrompt];
  if (!opensTurn) return [window.length, lastWritten, question, systemPrompt];
  // A write costs more than plain input, and only a tool step could read this turn's.
  return [question, lastWritten, ...(hasTools || question === 0 ? [window.length] : []), systemPrompt];
}

/** Marks the last message of a prefix that can take a marker, unless one there or after it has one already. */
function markPrefix(messages: Raw[], length: number, markers: CacheMarkers): Raw[] {
  for (let position = length - 1; position >= 0 && markers.in(messages[position]).length === 0; position--) {
    const marked = markers.add(messages[position]!, markers.in(messages.slice(position + 1)));
    if (marked) return messages.with(position, marked);
  }
  return messages;
}

/** The window's messages, with as many markers as the caller's own leave room for. */
export function withCacheMarkers(
  window: readonly MessageEntry[],
  { format, system, tools }: HistorySettings,
  turns: TurnChanges,
): Raw[] {
  // The AI SDK keeps its tools by name.
  const definitions = isObject(tools) ? Object.values(tools) : [tools ?? []].flat();
  const prefixes = prefixesToMark(window, turns, definitions.length > 0);
  let messages = window.map((entry) => entry.message);
  for (const markers of format.cacheMarkers ?? []) {
    for (const length of prefixes) {
      if (markers.in([definitions, system, messages]).length >= MAX_CACHE_MARKERS) break;
      messages = markPrefix(messages, length, markers);
    }
  }
  return messages;
}
