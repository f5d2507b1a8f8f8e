import { runsOf, sumOf } from "../lists.ts";
import type { Prices } from "../pricing/prices.ts";
import type { EvictionPlan, EvictionReason } from "../state.ts";
import type { Step } from "../steps.ts";

export type PricedStep = Step & { pinned: boolean; prices: Prices };

/** Counts on demand, so that a strategy pays only for the steps that it looks at. */
export const priceOf = ({ entries, prices }: PricedStep): number => sumOf(entries, prices.entry);

export const tokensOf = (steps: readonly PricedStep[]): number => sumOf(steps, priceOf);

/** A run must not open on an answer, so a turn is taken whole. Once its question is pinned, each step stands alone. */
export function unitsOf(steps: readonly PricedStep[]): PricedStep[][] {
  const openedByPin = new Set([-1, ...steps.filter((step) => step.pinned).map((step) => step.index)]);
  const free = steps.filter((step) => !step.pinned);
  return runsOf(free, (step) => (openedByPin.has(step.turn) ? step.index : step.turn));
}

export type StrategyRequest<M = unknown> = {
  /** Oldest first. Pinned steps are here for context: they are paid for, and must not be evicted. */
  steps: readonly PricedStep[];
  /** The caller's own, which an entry's `index` points into. */
  messages: readonly M[];
  /** For the steps that are not pinned, and any summary. */
  room: number;
  /** Of everything that earlier calls evicted. */
  summary?: string;
  priceSummary(text: string): number;
};

export type Choice = { evicted: Map<Step, EvictionReason>; summary?: EvictionPlan["summary"] };

/** Decides which steps go. It sees whole steps, so no strategy can part a call from its results. */
export type Strategy<M = unknown> = { readonly choose: (request: StrategyRequest<M>) => Choice | Promise<Choice> };

export const forLackOfRoom = (steps: readonly Step[]): Choice => ({
  evicted: new Map(steps.map((step) => [step, "no-room"])),
});

/** Stops counting as soon as the answer is no. */
export function fitsIn(room: number, steps: readonly PricedStep[]): boolean {
  let left = room;
  for (let i = steps.length - 1; i >= 0 && left >= 0; i--) left -= priceOf(steps[i]!);
  return left >= 0;
}
