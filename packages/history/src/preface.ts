import type { Chunk } from "./chunks.ts";
import type { WindowDraft } from "./draft.ts";
import { entryOf, isHuman, type MessageEntry, readEntries, visibleText } from "./entries.ts";
import type { Format } from "./formats/format.ts";

/** The last message in which a person speaks. Its text is empty if it is only a picture. */
export function lastHuman(
  messages: readonly unknown[],
  chunks: readonly Chunk[],
  format: Format,
): { index: number; text: string } | undefined {
  const entry = readEntries(messages, format, chunks.at(-1)!.from).findLast(isHuman);
  return entry && { index: entry.index, text: visibleText(entry) };
}

/** Puts a text ahead of the last human words, so that every earlier message stays as it is. */
export function withPreface(window: MessageEntry[], text: string, format: Format): MessageEntry[] {
  const position = window.findLastIndex(isHuman);
  const plain = window[position];
  if (text === "" || !plain) return window;
  return window.with(position, entryOf(format.withPreface(plain.message, text), plain.index, format));
}

/** The tokens that a preface would add. Joining it to its message can cost a token more than the text alone. */
export function priceOfPreface({ window, chat: { format, prices } }: WindowDraft, text: string): number {
  const plain = window.findLast(isHuman);
  return plain ? prices.entry(withPreface([plain], text, format)[0]!) - prices.entry(plain) : 0;
}
