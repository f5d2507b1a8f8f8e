import { budgetSchema, functionSchema, MemlabError, validate } from "@agent-memlab/core";
import * as z from "zod";
import { strategySchema } from "../options.ts";
import { largestThat, startOf } from "../shorten.ts";
import { fitsIn, type Strategy, tokensOf } from "./strategy.ts";
import { recency } from "./unbroken-run.ts";

/** Returns one summary of `previous` and the newly `evicted` together, in about `maxTokens` or fewer. */
export type Summarise<M> = (evicted: M[], previous: string | undefined, maxTokens: number) => string | Promise<string>;

export type SummaryOptions<M> = {
  /** For the summary's message. By default a quarter of the room that the pins leave. */
  maxTokens?: number;
  /** Chooses what is evicted. `recency()` by default. */
  fallback?: Strategy<M>;
};

/** With less than this, a summary is mostly its heading. */
const SMALLEST_USEFUL = 64;

const summaryOptions = z.strictObject({ maxTokens: budgetSchema.optional(), fallback: strategySchema.optional() });

function cutToFit(text: string, fits: (text: string) => boolean): string {
  if (text === "" || fits(text)) return text;
  const marked = (length: number): string => `${startOf(text, length)}…`;
  const length = largestThat((length) => fits(marked(length)), text.length);
  return length === 0 ? "" : marked(length);
}

/** Replaces what is evicted with a summary, which is paid for out of the same budget. */
export function summaryEvict<M>(summarise: Summarise<M>, options: SummaryOptions<M> = {}): Strategy<M> {
  validate(functionSchema(), summarise, "summarise");
  const { maxTokens, fallback = recency() } = validate(summaryOptions, options, "options");
  return {
    async choose(request) {
      const { room, summary: previous, priceSummary } = request;
      const free = request.steps.filter((step) => !step.pinned);
      if (previous === undefined && fitsIn(room, free)) return fallback.choose(request);

      const share = Math.min(room, maxTokens ?? Math.max(SMALLEST_USEFUL, Math.floor(room / 4)));
      const { evicted } = await fallback.choose({ ...request, room: room - share });
      const kept = free.filter((step) => !evicted.has(step));
      // Turns are kept whole, so there is usually some room left over.
      const allowance = Math.min(room - tokensOf(kept), maxTokens ?? room);

      const leaving = free.filter((step) => evicted.get(step) === "no-room");
      for (const step of leaving) evicted.set(step, "summarised");
      const messages = leaving.flatMap((step) => step.entries.map(({ index }) => request.messages[index]!));
      const asked = Math.max(1, Math.min(share, allowance) - priceSummary(""));
      const text = leaving.length === 0 ? (previous ?? "") : await summarise(messages, previous, asked);
      if (typeof text !== "string") {
        throw new MemlabError("INVALID_INPUT", "summarise must return text.", { field: "summarise" });
      }
      const shown = cutToFit(text.trim().toWellFormed(), (cut) => priceSummary(cut) <= allowance);
      return { evicted, summary: { text, shown } };
    },
  };
}
