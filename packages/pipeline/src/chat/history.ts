// The caller passes the whole history on every turn. What was read from it is kept, for as far as it stays the same.
import { memoise } from "@agent-memlab/core";
import { type Chunk, type Format, readChunks } from "@agent-memlab/history";
import type { Redact } from "../types.ts";
import type { Wiring } from "../wiring.ts";
import { type ChatId, chatCache } from "./cache.ts";
import { isForgetting, positionBefore, resultToStore, type StoredResult } from "./results.ts";
import { type ChatTurn, turnsOf } from "./turns.ts";

/** Turns are digested and results are redacted only when they are asked for. */
export type ParsedHistory = {
  chunks: readonly Chunk[];
  turns(): ChatTurn[];
  /** Of the tools that are wanted. */
  results(wanted: boolean | readonly string[] | undefined): StoredResult[];
  /** The positions of the turns that a result about a forgetting followed. */
  forgettings(): number[];
};

/** What a chunk holds for `record`. `after` counts from the chunk's first turn. */
type Contents = {
  turns: ChatTurn[];
  results: { tool: string; after: number; stored(): Omit<StoredResult, "after"> | undefined }[];
  forgettings: number[];
};

type Cached = { format: Format; redact?: Redact; chunks: readonly Chunk[]; contentsOf(chunk: Chunk): Contents };

const MOST_BYTES = 64_000_000;
const BYTES_PER_MESSAGE = 500;

const bytesOf = ({ chunks }: Cached): number =>
  chunks.reduce((sum, { from, to, bytes }) => sum + bytes + (to - from) * BYTES_PER_MESSAGE, 0);

const cache = chatCache(MOST_BYTES, bytesOf);

function readContents({ spoken, results }: Chunk, redact: Redact | undefined): Contents {
  const turns = turnsOf(spoken, redact);
  const toStore = memoise((result: Chunk["results"][number]) => resultToStore(result, redact) ?? null);
  return {
    turns,
    results: results.map((result) => ({
      tool: result.tool,
      after: positionBefore(turns, result),
      stored: () => toStore(result) ?? undefined,
    })),
    forgettings: results.filter(isForgetting).map((result) => positionBefore(turns, result)),
  };
}

/** Made apart from `readHistory`, so that what is cached keeps none of that call's messages alive. */
const contentsReader = (redact: Redact | undefined): Cached["contentsOf"] =>
  memoise((chunk: Chunk) => readContents(chunk, redact));

export function readHistory(
  { store, redact }: Wiring,
  messages: unknown,
  chat: ChatId & { format: Format },
): ParsedHistory {
  const { format } = chat;
  const cached = cache.take(store, chat);
  const earlier = cached?.format === format && cached.redact === redact ? cached : undefined;
  const chunks = readChunks(messages, format, earlier?.chunks);
  const contentsOf = earlier?.contentsOf ?? contentsReader(redact);
  if (chunks.length > 1) cache.put(store, chat, { format, redact, chunks, contentsOf });

  /** Joins a list from each chunk. `start` is the position of the chunk's first turn. */
  function gather<T>(listOf: (contents: Contents, start: number) => readonly T[]): T[] {
    let end = 0;
    const lists = chunks.map(contentsOf).map((contents) => {
      end += contents.turns.length;
      return listOf(contents, end - contents.turns.length);
    });
    // Many times as fast as `flat`.
    return ([] as T[]).concat(...lists);
  }

  return {
    chunks,
    turns: () => gather(({ turns }) => turns),
    forgettings: () => gather(({ forgettings }, start) => forgettings.map((after) => start + after)),
    results(wanted) {
      if (!wanted) return [];
      return gather(({ results }, start) =>
        results.flatMap(({ tool, after, stored }) => {
          const result = (wanted === true || wanted.includes(tool)) && stored();
          return result && start + after >= 0 ? { ...result, after: start + after } : [];
        }),
      );
    },
  };
}
