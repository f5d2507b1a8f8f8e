import { type Memory, o200k } from "@agent-memlab/core";
import * as z from "zod";
import { quantile } from "./statistics.ts";

/** A number of tokens, or a share of the conversation such as `"2%"`. */
export type Budget = number | `${number}%`;

// Anything smaller is a slip: a share without its sign, or the start of "1,500".
const FEWEST_TOKENS = 10;

function isBudget(value: unknown): boolean {
  if (typeof value === "number") return Number.isSafeInteger(value) && value >= FEWEST_TOKENS;
  return typeof value === "string" && /^\d*\.?\d+%$/.test(value) && Number.parseFloat(value) > 0;
}

export const budgetSchema = z.custom<Budget>(isBudget, {
  error: ({ input }) =>
    `is ${JSON.stringify(input)}. Give a share such as 2%, or ${FEWEST_TOKENS} or more tokens in plain digits, such as 1500`,
});

/** A memory as one line of a transcript. */
export const spoken = ({ speaker, text }: Memory): string => (speaker === undefined ? text : `${speaker}: ${text}`);

/** What a share is a share of: the tokens of the conversation as a plain transcript. */
export const sizeOf = (memories: readonly Memory[]): number =>
  memories.reduce((sum, memory) => sum + o200k(`${spoken(memory)}\n`), 0);

export const tokensFor = (budget: Budget, size: number): number =>
  typeof budget === "number" ? budget : Math.floor(size * (Number.parseFloat(budget) / 100));

export const labelOf = (budget: Budget): string => (typeof budget === "number" ? `${budget} tokens` : budget);

/** Shares, unless the conversations are so short that 2% would hardly hold one memory. */
export const defaultBudgets = (sizes: readonly number[]): Budget[] =>
  tokensFor("2%", quantile(sizes, 0.5)) >= 50 ? ["0.5%", "2%", "8%"] : [50, 100, 200];
