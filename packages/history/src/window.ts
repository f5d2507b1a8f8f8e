import type { MessageRange } from "./chunks.ts";
import { entryOf, hasCompaction, type MessageEntry } from "./entries.ts";
import type { Format } from "./formats/format.ts";
import type { Prices } from "./pricing/prices.ts";
import { shortened } from "./shorten.ts";
import { SUMMARY_HEADER } from "./spoken-turns.ts";
import type { EvictionPlan, EvictionReason } from "./state.ts";
import { questionOf, type Step } from "./steps.ts";
import type { PricedStep } from "./strategies/strategy.ts";
import { placeSystemMessages } from "./system-messages.ts";
import { hasThinking, withoutThinking } from "./thinking.ts";

/** A repaired history, and what it takes to measure it. */
export type PricedChat = {
  messages: readonly unknown[];
  steps: readonly Step[];
  /** Messages that have no steps here, because they are evicted along with those on either side of them. */
  skipped: readonly MessageRange[];
  /** By step index. */
  pinned: ReadonlySet<number>;
  /** The step whose thinking opens the current turn, which is never stripped. */
  opening?: Step;
  /** Whether a message's thinking was found stale before this call. */
  isStale(entry: MessageEntry): boolean;
  format: Format;
  prices: Prices;
};

/** Why each step that a plan leaves out is out. A new pin brings a step back, and an answer follows its question. */
export function evictionsUnder(plan: EvictionPlan, { steps, pinned }: PricedChat): Map<number, EvictionReason> {
  const reasons = new Map<number, EvictionReason>();
  if (plan.evicted.length === 0) return reasons;
  let position = 0;
  for (const step of steps) {
    while (position < plan.evicted.length && plan.evicted[position]![1] < step.index) position++;
    const run = plan.evicted[position];
    const reason = run && run[0] <= step.index ? run[2] : reasons.get(questionOf(step) ?? -1);
    if (reason && !pinned.has(step.index)) reasons.set(step.index, reason);
  }
  return reasons;
}

/** The step as it would be sent: without stale thinking, and with its results cut to `length`, if there is one. */
export function asSent(step: Step, thinkingFrom: number, length: number | undefined, chat: PricedChat): PricedStep {
  const { index, role, turn } = step;
  let { entries } = step;
  if (index !== chat.opening?.index && entries.some(hasThinking)) {
    const isStale = (entry: MessageEntry): boolean => index < thinkingFrom || chat.isStale(entry);
    entries = entries.flatMap((entry) => (isStale(entry) ? (withoutThinking(entry, chat.format) ?? []) : entry));
  }
  if (length !== undefined) entries = entries.map((entry) => shortened(entry, length, chat.format));
  return { index, role, turn, entries, pinned: chat.pinned.has(index), prices: chat.prices };
}

export function stepsUnder(plan: EvictionPlan, chat: PricedChat): PricedStep[] {
  const evicted = evictionsUnder(plan, chat);
  const cuts = new Map(plan.cuts);
  return chat.steps
    .filter((step) => !evicted.has(step.index))
    .map((step) => asSent(step, plan.thinkingFrom, cuts.get(step.index), chat));
}

/** A summary repeats what users wrote, so it speaks as a user and never with the system prompt's authority. */
export const summaryEntry = (text: string, format: Format): MessageEntry =>
  entryOf(format.humanMessage(SUMMARY_HEADER + text), -1, format);

/** After the system prompt, and after the latest compaction, which hides all before it. Never in the current turn. */
function placeOfSummary(steps: readonly Step[]): number {
  const turn = steps.at(-1)?.turn ?? -1;
  const compaction = steps.findLastIndex((step) => step.entries.some(hasCompaction) && (turn < 0 || step.turn < turn));
  const place = steps.findIndex((step, i) => i > compaction && step.role !== "system");
  return place < 0 ? steps.length : place;
}

/** The messages to send. */
export function windowUnder(plan: EvictionPlan, chat: PricedChat): MessageEntry[] {
  const steps = stepsUnder(plan, chat);
  const lists = steps.map((step) => step.entries);
  if (plan.summary?.shown) lists.splice(placeOfSummary(steps), 0, [summaryEntry(plan.summary.shown, chat.format)]);
  return placeSystemMessages(lists.flat());
}
