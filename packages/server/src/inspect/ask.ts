import { DROP_REASONS, strongestSignals } from "@agent-memlab/adapters";
import { asShown, type Hit, o200k } from "@agent-memlab/core";
import type { Context } from "@agent-memlab/pipeline";
import { meaningOf } from "@agent-memlab/retrieve";
import type { CallContext } from "../routes/operation.ts";
import { type Line, linesOf } from "./lines.ts";
import { type MemoryRow, rowOf } from "./row.ts";

export type ExplainedHit = Pick<Hit, "query"> & {
  /** With the text that is offered. */
  memory: MemoryRow;
  isExcerpt: boolean;
  /** The tokens of a kept hit's own line, or all that a dropped one would have added. */
  price: number;
  /** Strongest first. */
  signals: { name: string; meaning: string; value: number }[];
  reason?: keyof typeof DROP_REASONS;
  whyDropped?: string;
};

export type Answer = Pick<Context, "queries" | "tokens" | "embedderError"> & {
  budget: number;
  lines: Line[];
  kept: ExplainedHit[];
  dropped: ExplainedHit[];
  /** The memory has a tokenizer or a layout of its own, so only the total is exact. */
  isEstimated: boolean;
};

const explained = (hit: Hit, price: number): ExplainedHit => ({
  memory: rowOf(asShown(hit)),
  isExcerpt: hit.excerpt !== undefined,
  query: hit.query,
  price,
  signals: strongestSignals(hit).map(([name, value]) => ({ name, meaning: meaningOf(name) ?? name, value })),
});

export async function ask(
  { user, question, budget }: { user: string; question: string; budget: number },
  { memory, signal }: CallContext,
): Promise<Answer> {
  const context = await memory.recall(question, { user, budget, explain: true, signal });
  const { text, tokens, queries, kept, dropped, embedderError } = context;
  const lines = linesOf(text, kept);
  const ownLines = new Map(lines.map((line) => [line.place, line.text]));
  const counted = o200k(text);
  const priceOf = (hit: Hit, place: number): number =>
    Math.floor((o200k(ownLines.get(place) ?? asShown(hit).text) * tokens) / Math.max(counted, 1));
  return {
    ...{ budget, tokens, queries, lines, embedderError },
    kept: kept.map((hit, place) => explained(hit, priceOf(hit, place))),
    dropped: dropped.map((hit) => ({
      ...explained(hit, hit.price),
      reason: hit.reason,
      whyDropped: DROP_REASONS[hit.reason],
    })),
    isEstimated: counted !== tokens || kept.some((_, place) => !ownLines.has(place)),
  };
}
