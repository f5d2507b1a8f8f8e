import type { Moment, Owned } from "@agent-memlab/core";
import type { Format, HistoryOptions, HistoryState, PackedHistory } from "@agent-memlab/history";
import type { EmbedderFailure } from "../keyword-fallback.ts";
import type { RecallOptions } from "../types.ts";
import type { SavedQuotes } from "./quotes.ts";

export type RecordOptions = {
  user: string;
  /** Names one chat. */
  session: string;
  format: Format;
  /** When the new turns were said. Now by default. */
  at?: Moment;
  /** These two go on each new turn, and on the facts that are learnt from it. */
  metadata?: Record<string, unknown>;
  expiresAt?: Moment;
  /** Stores what tools returned as well: all of them, or those named. */
  toolResults?: boolean | readonly string[];
  /** In place of the memory's own, for this call. */
  timeZone?: string;
  /** Goes on when the embedder fails, and gives the error as `embedderError`. */
  keywordFallback?: boolean;
  signal?: AbortSignal;
};

/** `removed` counts the turns that an edit or a regeneration replaced. */
export type RecordResult = EmbedderFailure & { added: number; removed: number };

/** Plain JSON. Keep it and pass it back as it is: its fields are not part of the interface. */
export type TurnState = HistoryState & { recalled?: SavedQuotes & { turn: string; tokens: number; today?: string } };

export type PrepareOptions<M = unknown> = Omit<HistoryOptions<M>, "state"> &
  RecordOptions &
  Pick<RecallOptions, "also" | "now" | "filter" | "minSimilarity"> & {
    /** The part of `budget` that is set aside for the recalled block. By default a quarter, and at most 2,000. */
    recallBudget?: number;
    /** From the last call on this chat. */
    state?: TurnState | null;
  };

export type PreparedTurn<M> = Omit<PackedHistory<M>, "state"> &
  EmbedderFailure & {
    /** The block in the last human message, the tokens that it adds, and its memories as shown. Another user's has an `owner`. */
    recalled: { text: string; tokens: number; memories: Owned[] };
    state: TurnState;
  };
