// What an eviction leaves alone, beyond the pins.
import { type Limits, leastTokens } from "./cuts.ts";
import { isHuman } from "./entries.ts";
import type { EvictionPlan } from "./state.ts";
import { currentTurn } from "./steps.ts";
import { fitsIn, type PricedStep, tokensOf } from "./strategies/strategy.ts";
import { type PricedChat, stepsUnder } from "./window.ts";

/** The pinned steps, the latest one if the model has yet to read its results, and the one at `opening`. */
function essentials(steps: readonly PricedStep[], opening?: number): PricedStep[] {
  const latest = steps.findLast((step) => step.role !== "system");
  const isUnread = (step: PricedStep): boolean => step === latest && step.entries.at(-1)?.role === "tool";
  return steps.filter((step) => step.pinned || isUnread(step) || step.index === opening);
}

/**
 * A pinned last question holds on to its whole turn where that fits, and otherwise to the turn's opening thinking and
 * latest results. So does an agent that works from its system prompt alone.
 */
export function stepsToKeep(
  steps: readonly PricedStep[],
  plan: EvictionPlan,
  chat: PricedChat,
  { soft, hard }: Limits,
): PricedStep[] {
  const question = steps.findLast((step) => step.entries.some(isHuman));
  if (question && !question.pinned) return steps.filter((step) => step.pinned);
  const turn = currentTurn(steps);
  const withTurn = steps.filter((step) => step.pinned || step.index >= turn);
  if (fitsIn(soft, withTurn)) return withTurn;
  const withOpening = essentials(steps, chat.opening?.index);
  return chat.opening && leastTokens(withOpening, plan, chat) > hard ? essentials(steps) : withOpening;
}

/**
 * The steps before the current turn's opening thinking, which is valid only while they stay just as they are.
 * None, if it is stale already, or if older turns would hold more than half of the room until the tool loop ends.
 */
export function stepsBeforeThinking(plan: EvictionPlan, chat: PricedChat, { soft }: Limits): PricedStep[] {
  const { opening } = chat;
  // A summary comes first, and the eviction would rewrite it.
  if (!opening || opening.entries.some(chat.isStale) || plan.summary?.shown) return [];
  const steps = stepsUnder(plan, chat);
  const before = steps.filter((step) => step.index < opening.index);
  const older = before.filter((step) => !step.pinned);
  if (!fitsIn((soft - tokensOf(before.filter((step) => step.pinned))) / 2, older)) return [];
  const rest = essentials(steps.slice(before.length), opening.index);
  return tokensOf(before) + leastTokens(rest, plan, chat) <= soft ? before : [];
}
