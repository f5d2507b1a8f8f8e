import type { Embedder, Memory } from "@agent-memlab/core";
import type { CheckedQuestion } from "../datasets/dataset.ts";
import type { Shown } from "../evidence.ts";

export type ArmAnswer = {
  /** What the reader would get. */
  text: string;
  /** The memories in that text, whole or in excerpts. */
  kept: readonly Shown[];
  /** Ids, best first, before the budget cut them. */
  ranked: readonly string[];
};

/** In two steps, so that an arm whose ranking ignores the budget ranks only once for all budgets. */
export type Ask = (question: CheckedQuestion) => Promise<(budget: number) => Promise<ArmAnswer>>;

/** One way to fill a context. It is opened afresh for each conversation. */
export type Arm = {
  name: string;
  open(memories: readonly Memory[], embedder: Embedder | undefined): Promise<{ ask: Ask; close?(): Promise<void> }>;
};

export const NEWEST_FIRST = "newest first";
export const MEMLAB = "memlab";
export const ORACLE = "oracle";
