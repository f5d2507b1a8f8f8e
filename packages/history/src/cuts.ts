import { MemlabError } from "@agent-memlab/core";
import { largestThat, sizeOf } from "./shorten.ts";
import type { EvictionPlan } from "./state.ts";
import type { Step } from "./steps.ts";
import { fitsIn, type PricedStep, tokensOf } from "./strategies/strategy.ts";
import { asSent, type PricedChat } from "./window.ts";

export type Limits = {
  budget: number;
  /** What the budget leaves for messages. */
  hard: number;
  /** What they should stay within. Only pins may go past it. */
  soft: number;
  /** The most of the free room to fill. Leaving some lets the next calls append without evicting. */
  fill: number;
};

type Cut = { tokens: number; cuts: EvictionPlan["cuts"] };

/** A result that is cut to fewer characters than this says too little to be worth its turn's room. */
const SHORTEST_USEFUL = 200;

/** Cuts all the results in some steps to one length, so that the longest lose the most. */
function cutter(
  steps: readonly Step[],
  plan: EvictionPlan,
  chat: PricedChat,
): { at(length: number): Cut; to(tokens: number): Cut } {
  const indices = new Set(steps.map((step) => step.index));
  const originals = chat.steps.filter((step) => indices.has(step.index));
  const withResults = originals.filter((step) => step.entries.some((entry) => entry.role === "tool"));
  const parts = withResults.flatMap((step) => step.entries.flatMap((entry) => entry.parts));
  const longest = parts.reduce((most, part) => Math.max(most, sizeOf(part)), 0);
  const at = (length: number): Cut => ({
    tokens: tokensOf(originals.map((step) => asSent(step, plan.thinkingFrom, length, chat))),
    cuts: withResults.map((step) => [step.index, length]),
  });
  return { at, to: (tokens) => at(largestThat((length) => at(length).tokens <= tokens, longest)) };
}

/** What some steps cost with their results cut as short as they can be. */
export const leastTokens = (steps: readonly PricedStep[], plan: EvictionPlan, chat: PricedChat): number =>
  Math.min(tokensOf(steps), cutter(steps, plan, chat).at(0).tokens);

function tooSmall(needed: number, budget: number): MemlabError {
  const what = "the pinned messages, the latest tool step, system, tools and reserve";
  const message = `A budget of ${budget} tokens is too small: ${what} need ${needed}. Raise it, or pin less.`;
  return new MemlabError("BUDGET_TOO_SMALL", message, { budget, needed });
}

/** Makes the steps that must stay fit, or throws. */
export function cutPinned(kept: readonly PricedStep[], plan: EvictionPlan, chat: PricedChat, limits: Limits): Cut {
  const { budget, hard, soft, fill } = limits;
  const uncut = { tokens: tokensOf(kept), cuts: [] };
  if (uncut.tokens <= soft) return uncut;

  const least = leastTokens(kept, plan, chat);
  if (least > hard) throw tooSmall(least + budget - hard, budget);
  const limit = least <= soft ? soft : hard;
  return uncut.tokens <= limit ? uncut : cutter(kept, plan, chat).to(least + fill * (limit - least));
}

/**
 * A turn that could not stay even alone would take its answer and everything before it along, so it is cut to half of
 * the room. Only the turns that a run from the end can reach are looked at, which spares tokenising the rest.
 */
export function cutOversized(
  units: readonly PricedStep[][],
  room: number,
  plan: EvictionPlan,
  chat: PricedChat,
): EvictionPlan["cuts"] {
  const cuts: EvictionPlan["cuts"][] = [];
  let left = room;
  for (const unit of units.toReversed()) {
    if (fitsIn(room, unit)) left -= tokensOf(unit);
    else {
      const [cut, share] = [cutter(unit, plan, chat), Math.min(left, room / 2)];
      if (cut.at(SHORTEST_USEFUL).tokens > share) break;
      const shortened = cut.to(share);
      cuts.push(shortened.cuts);
      left -= shortened.tokens;
    }
    if (left <= 0) break;
  }
  return cuts.flat();
}
