import { MemlabError, memoise, o200k, type Tokenizer } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";
import { type Entry, isToolTraffic } from "../entries.ts";
import type { Media, Part } from "../formats/format.ts";
import { sumOf } from "../lists.ts";
import type { Settings } from "../options.ts";

/** Around a message's role and content. OpenAI documents three, and the fourth is a margin for other providers. */
const MESSAGE_FRAMING = 4;
const TOOL_FRAMING = 4;
/** The start of the reply, which is part of the request. */
const REQUEST_FRAMING = 3;

/** Providers scale large images down, to about this cost. It is also the guess for a file that is only linked. */
const IMAGE_TOKENS = 1600;
/** What OpenAI charges for an image at low detail. */
const THUMBNAIL_TOKENS = 85;
const BYTES_PER_TOKEN = { text: 3, encrypted: 3, document: 30, audio: 250, video: 400 };

export function estimateMedia({ type, bytes }: Media): number {
  if (type === "thumbnail") return THUMBNAIL_TOKENS;
  if (type === "image") return IMAGE_TOKENS;
  const bySize = Math.ceil(bytes / BYTES_PER_TOKEN[type]);
  const sizeSaysAll = type === "encrypted" || (type === "text" && bytes > 0);
  return sizeSaysAll ? bySize : Math.max(bySize, IMAGE_TOKENS);
}

const CACHED_CHARACTERS = 16_000_000;

function checkedCount(count: number, field: string): number {
  if (Number.isFinite(count) && count >= 0) return Math.ceil(count);
  throw new MemlabError("INVALID_INPUT", `${field} must return a number of tokens, and not a promise.`, { field });
}

/** Keyed by text, because a history that is read from a database is made of new objects on every call. */
const cached = memoise((tokenizer: Tokenizer): Tokenizer => {
  const counts = new LRUCache<string, number>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_count, text) => text.length + 64,
    memoMethod: (text) => checkedCount(tokenizer(text), "options.tokenizer"),
  });
  return (text) => counts.memo(text);
});

export type Prices = {
  entry(entry: Entry): number;
  /** Of a request with these texts beside its messages, and no messages. */
  request(beside: readonly string[]): number;
};

export function pricesFor({ tokenizer = o200k, mediaTokens }: Settings): Prices {
  const count = cached(tokenizer);
  const ofMedia = (media: Media): number =>
    checkedCount(mediaTokens?.(media) ?? estimateMedia(media), "options.mediaTokens");
  const ofLink = (part: Part): number => (isToolTraffic(part) ? TOOL_FRAMING + count(String(part.link ?? "")) : 0);
  const ofPart = (part: Part): number => sumOf(part.texts, count) + sumOf(part.media, ofMedia) + ofLink(part);
  const ofAuthor = ({ role, name }: Entry["message"]): number =>
    role === undefined ? 1 : count(String(role)) + (typeof name === "string" ? 1 + count(name) : 0);

  return {
    entry: memoise(({ message, parts, expired }: Entry) =>
      expired ? 0 : MESSAGE_FRAMING + ofAuthor(message) + sumOf(parts, ofPart),
    ),
    request: (beside) => REQUEST_FRAMING + sumOf(beside, (text) => (text ? MESSAGE_FRAMING + 1 + count(text) : 0)),
  };
}
