import { cutOversized, cutPinned, type Limits } from "./cuts.ts";
import { stepsToKeep } from "./keep.ts";
import { runsOf, sumOf } from "./lists.ts";
import type { EvictionPlan, EvictionReason } from "./state.ts";
import type { Step } from "./steps.ts";
import { checkedChoice } from "./strategies/checked.ts";
import { type PricedStep, type Strategy, type StrategyRequest, tokensOf, unitsOf } from "./strategies/strategy.ts";
import { evictionsUnder, type PricedChat, stepsUnder, summaryEntry } from "./window.ts";

/** How many more turns an eviction tries to make room for. */
const TURNS_AHEAD = 12;
/** However heavy the turns are, this share of the room stays in use. */
const LEAST_FILL = 1 / 8;

/** The room to fill now. A chat that grows fast frees more, or it would have to evict again within a few turns. */
function roomToFill(units: readonly PricedStep[][], free: number, fill: number, plan: EvictionPlan): number {
  if (fill === 1) return free;
  // Earlier turns may have lost steps, and would make the chat look lighter than it is.
  const lastEvicted = plan.evicted.at(-1)?.[1] ?? -1;
  const sizes = units.filter((unit) => unit[0]!.index > lastEvicted).map(tokensOf);
  const usual = sizes.filter((size) => size <= free);
  const pace = sumOf(usual, (size) => size / usual.length);
  // The next question is likeliest to be about the latest turn, and a summary may have to fit beside it.
  const least = Math.max(free * LEAST_FILL, 1.5 * (sizes.at(-1) ?? 0));
  return Math.floor(Math.min(free * fill, Math.max(least, free - TURNS_AHEAD * pace)));
}

function asRuns(steps: readonly Step[], reasons: ReadonlyMap<number, EvictionReason>): EvictionPlan["evicted"] {
  return runsOf(steps, (step) => reasons.get(step.index))
    .filter((run) => reasons.has(run[0]!.index))
    .map((run) => [run[0]!.index, run.at(-1)!.index, reasons.get(run[0]!.index)!]);
}

/**
 * Goes on from `plan` to one that fits. Nothing that an earlier plan evicted comes back. `fixed` are the window's
 * first steps, if those may be neither evicted nor cut.
 */
export async function evict(
  plan: EvictionPlan,
  chat: PricedChat,
  strategy: Strategy,
  whole: Limits,
  fixed: readonly PricedStep[] = [],
): Promise<EvictionPlan> {
  const uncut = stepsUnder(plan, chat);
  for (const step of uncut.slice(0, fixed.length)) step.pinned = true;
  const limits = { ...whole, hard: whole.hard - tokensOf(fixed), soft: whole.soft - tokensOf(fixed) };
  const kept = stepsToKeep(uncut, plan, chat, whole);
  const pinned = cutPinned(kept.slice(fixed.length), plan, chat, limits);
  for (const step of kept) step.pinned = true;

  const units = unitsOf(uncut);
  const free = Math.max(0, limits.soft - pinned.tokens);
  const room = roomToFill(units, free, limits.fill, plan);
  const oversized = cutOversized(units, room, plan, chat);
  const cuts = [...new Map([...plan.cuts, ...pinned.cuts, ...oversized])];
  const staying = new Set(kept.map((step) => step.index));

  const request: StrategyRequest = {
    steps: oversized.length === 0 ? uncut : stepsUnder({ ...plan, cuts }, { ...chat, pinned: staying }),
    messages: chat.messages,
    room,
    summary: plan.summary?.text,
    priceSummary: (text) => chat.prices.entry(summaryEntry(text, chat.format)),
  };
  const { evicted, summary } = await checkedChoice(strategy, request, free);

  const reasons = evictionsUnder(plan, chat);
  for (const [step, reason] of evicted) reasons.set(step.index, reason);
  return {
    evicted: asRuns(chat.steps, reasons),
    cuts: cuts.filter(([index]) => !reasons.has(index)),
    thinkingFrom: plan.thinkingFrom,
    ...(summary && { summary }),
  };
}
