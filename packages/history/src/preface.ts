import { entryOf, isHuman, readEntries, visibleText } from "./entries.ts";
import type { Format } from "./formats/format.ts";
import type { Settings } from "./options.ts";
import { pricesFor } from "./pricing/prices.ts";

/** The last message in which a person speaks. Its text is empty if it is only a picture. */
export function lastHuman(messages: readonly unknown[], format: Format): { index: number; text: string } | undefined {
  const entry = readEntries(messages, format).findLast(isHuman);
  return entry && { index: entry.index, text: visibleText(entry) };
}

export type Prefaced<M> = { messages: M[]; addedTokens: number };

/** Makes a function that puts a text ahead of the last human words, so that every earlier message stays as it is. */
export function prefacer<M>(messages: M[], settings: Settings): (text: string) => Prefaced<M> {
  const { format } = settings;
  const prices = pricesFor(settings);
  const plain = readEntries(messages, format).findLast(isHuman);
  return (text) => {
    if (text === "" || !plain) return { messages, addedTokens: 0 };
    const prefaced = entryOf(format.withPreface(plain.message, text), plain.index, format);
    const addedTokens = prices.entry(prefaced) - prices.entry(plain);
    return { messages: messages.with(plain.index, prefaced.message as M), addedTokens };
  };
}
