import { type MessageEntry, withParts } from "./entries.ts";
import type { Format, Part } from "./formats/format.ts";
import { sumOf } from "./lists.ts";
import { measured } from "./pricing/measure.ts";
import { ANY_PROVIDER, estimateMedia } from "./pricing/media-rates.ts";

/** A cut that saves fewer characters than this would be undone by the note that marks it. */
const WORTH_CUTTING = 64;
const CHARACTERS_PER_TOKEN = 4;

/** The largest whole number up to `most` that fits, or 0. It starts low, so that a huge text is never tried whole. */
export function largestThat(fits: (size: number) => boolean, most: number): number {
  let [best, tooLarge] = [0, most + 1];
  while (best + 1 < tooLarge) {
    const size = Math.min(2 * best + 256, (best + tooLarge) >> 1);
    if (fits(size)) best = size;
    else tooLarge = size;
  }
  return best;
}

/** Cutting between the halves of a surrogate pair would leave text that providers reject. */
export const startOf = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
const endOf = (text: string, length: number): string =>
  text.slice(text.length - length).replace(/^[\udc00-\udfff]/, "");

/** Keeps both ends, because a log's verdict is usually at the bottom. */
function abridged({ texts, media }: Part, length: number): string {
  const text = texts.join("\n");
  const files = media.length === 0 ? "" : ` and ${media.length} attached`;
  const kept = Math.min(length, text.length);
  const [start, end] = [startOf(text, kept - (kept >> 2)), endOf(text, kept >> 2)];
  return `${start}\n[… truncated: ${text.length - start.length - end.length} characters${files} omitted …]\n${end}`;
}

/** In characters, with media as the text that would cost as much. */
export const sizeOf = ({ texts, media }: Part): number =>
  sumOf(texts, (text) => text.length) +
  CHARACTERS_PER_TOKEN * sumOf(media, (it) => estimateMedia(measured(it), ANY_PROVIDER));

/** The entry with each of its tool results cut to about `length` characters. */
export function shortened(entry: MessageEntry, length: number, format: Format): MessageEntry {
  const parts = entry.parts.map((part) => {
    const isLong = entry.role === "tool" && part.kind === "result" && sizeOf(part) > length + WORTH_CUTTING;
    const raw = isLong && format.withResultText(part.raw, abridged(part, length));
    return raw ? { raw } : part;
  });
  return parts.every((part, position) => part === entry.parts[position]) ? entry : withParts(entry, parts, format);
}
