import { MemlabError } from "@agent-memlab/core";
import { isHuman } from "./entries.ts";
import { runsOf, sumOf } from "./lists.ts";
import { largestThat, sizeOf } from "./shorten.ts";
import type { EvictionReason, Plan } from "./state.ts";
import type { Step } from "./steps.ts";
import { type Candidate, fitsIn, priceOf, type Strategy } from "./strategies/strategy.ts";
import { asSent, type Chat, evictionsUnder, stepsUnder, summaryEntry } from "./window.ts";

export type Limits = {
  budget: number;
  /** What the budget leaves for messages. */
  hard: number;
  /** What they should stay within. Only pins may go past it. */
  soft: number;
  /** The share of the free room to fill. Leaving some lets the next calls append without evicting. */
  fill: number;
};

const tokensOf = (steps: readonly Candidate[]): number => sumOf(steps, priceOf);

/** The index of the message that opened the current turn. */
export const currentTurn = (steps: readonly Step[]): number => Math.max(0, steps.at(-1)?.turn ?? 0);

/** A pinned last question holds on to its whole turn where that fits, and otherwise to the latest results. */
function stepsToKeep(steps: readonly Candidate[], limit: number): Candidate[] {
  const pinned = steps.filter((step) => step.pinned);
  if (!steps.findLast((step) => step.entries.some(isHuman))?.pinned) return pinned;
  const turn = currentTurn(steps);
  const withTurn = steps.filter((step) => step.pinned || step.index >= turn);
  if (fitsIn(limit, withTurn)) return withTurn;
  const latest = steps.findLast((step) => step.role !== "system");
  return latest?.entries.at(-1)?.role === "tool" ? steps.filter((step) => step.pinned || step === latest) : pinned;
}

function tooSmall(needed: number, budget: number): MemlabError {
  const what = "the pinned messages, the latest tool step, system, tools and reserve";
  const message = `A budget of ${budget} tokens is too small: ${what} need ${needed}. Raise it, or pin less.`;
  return new MemlabError("BUDGET_TOO_SMALL", message, { budget, needed });
}

type Cut = { tokens: number; cuts: Plan["cuts"] };

/** Cuts the results in the steps that must stay to one length, so that the longest lose the most. */
function cutResults(kept: readonly Candidate[], plan: Plan, chat: Chat, { budget, hard, soft, fill }: Limits): Cut {
  const uncut = { tokens: tokensOf(kept), cuts: [] };
  if (uncut.tokens <= soft) return uncut;

  const indices = new Set(kept.map((step) => step.index));
  const originals = chat.steps.filter((step) => indices.has(step.index));
  const tokensAt = (length: number): number =>
    tokensOf(originals.map((step) => asSent(step, plan.thinkingFrom, length, chat)));
  const least = Math.min(uncut.tokens, tokensAt(0));
  if (least > hard) throw tooSmall(least + budget - hard, budget);
  const limit = least <= soft ? soft : hard;
  if (uncut.tokens <= limit) return uncut;

  const parts = originals.flatMap((step) => step.entries.flatMap((entry) => entry.parts));
  const longest = parts.reduce((most, part) => Math.max(most, sizeOf(part)), 0);
  const length = largestThat((length) => tokensAt(length) <= least + fill * (limit - least), longest);
  const withResults = originals.filter((step) => step.entries.some((entry) => entry.role === "tool"));
  return { tokens: tokensAt(length), cuts: withResults.map((step) => [step.index, length]) };
}

function asRuns(steps: readonly Step[], reasons: ReadonlyMap<number, EvictionReason>): Plan["evicted"] {
  return runsOf(steps, (step) => reasons.get(step.index))
    .filter((run) => reasons.has(run[0]!.index))
    .map((run) => [run[0]!.index, run.at(-1)!.index, reasons.get(run[0]!.index)!]);
}

/** Goes on from `plan` to one that fits. Nothing that an earlier plan evicted comes back. */
export async function evict(plan: Plan, chat: Chat, strategy: Strategy, limits: Limits): Promise<Plan> {
  const steps = stepsUnder(plan, chat);
  const kept = stepsToKeep(steps, limits.soft);
  const { tokens, cuts } = cutResults(kept, plan, chat, limits);
  for (const step of kept) step.pinned = true;

  const { evicted, summary } = await strategy.choose({
    steps,
    messages: chat.messages,
    room: Math.floor(Math.max(0, limits.soft - tokens) * limits.fill),
    summary: plan.summary?.text,
    priceSummary: (text) => chat.prices.entry(summaryEntry(text, chat.format)),
  });

  const reasons = evictionsUnder(plan, chat);
  for (const [step, reason] of evicted) reasons.set(step.index, reason);
  return {
    evicted: asRuns(chat.steps, reasons),
    cuts: [...new Map([...plan.cuts, ...cuts])].filter(([index]) => !reasons.has(index)),
    thinkingFrom: evicted.size > 0 ? currentTurn(chat.steps) : plan.thinkingFrom,
    ...(summary && { summary }),
  };
}
