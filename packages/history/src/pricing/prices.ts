import { MemlabError, memoise, o200k, type Tokenizer } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";
import { isToolTraffic, type MessageEntry } from "../entries.ts";
import type { Attachment, Part } from "../formats/format.ts";
import { sumOf } from "../lists.ts";
import type { HistorySettings } from "../options.ts";
import { besideText } from "./beside.ts";
import { loadedBy, splitTools } from "./deferred-tools.ts";
import { measured } from "./measure.ts";
import { estimateMedia, ratesFor } from "./media-rates.ts";

/** Around a message's role and content. OpenAI documents three, and the fourth is a margin for other providers. */
const MESSAGE_FRAMING = 4;
const TOOL_FRAMING = 4;
/** The start of the reply, which is part of the request. */
const REQUEST_FRAMING = 3;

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
  entry(entry: MessageEntry): number;
  /** Of a request with these texts beside its messages, and no messages. */
  request(beside: readonly string[]): number;
};

export function pricesFor({ format, tools, tokenizer = o200k, mediaTokens }: HistorySettings): Prices {
  const rates = ratesFor(format, tokenizer);
  const { deferred } = splitTools(tools, format);
  const count = cached(tokenizer);
  const ofMedia = (attachment: Attachment): number => {
    const media = measured(attachment);
    return checkedCount(mediaTokens?.(media) ?? estimateMedia(media, rates), "options.mediaTokens");
  };
  const ofLink = (part: Part): number => (isToolTraffic(part) ? TOOL_FRAMING + count(String(part.link ?? "")) : 0);
  const ofPart = (part: Part): number => sumOf(part.texts, count) + sumOf(part.media, ofMedia) + ofLink(part);
  const ofAuthor = ({ role, name }: MessageEntry["message"]): number =>
    role === undefined ? 1 : count(String(role)) + (typeof name === "string" ? 1 + count(name) : 0);
  const ofLoadedTools = (message: MessageEntry["message"]): number =>
    sumOf(loadedBy(message, deferred), (tool) => count(besideText(tool, "options.tools")));

  return {
    entry: memoise(({ message, parts, expired }: MessageEntry) =>
      expired ? 0 : MESSAGE_FRAMING + ofAuthor(message) + sumOf(parts, ofPart) + ofLoadedTools(message),
    ),
    request: (beside) => REQUEST_FRAMING + sumOf(beside, (text) => (text ? MESSAGE_FRAMING + 1 + count(text) : 0)),
  };
}
