import { validate } from "@agent-memlab/core";
import type { Limits } from "./cuts.ts";
import { isHuman, readEntries } from "./entries.ts";
import { currentTurn, evict } from "./evict.ts";
import { compare } from "./fingerprint.ts";
import { sumOf } from "./lists.ts";
import { type HistoryOptions, historyOptions, type Settings } from "./options.ts";
import { type Pin, pinnedSteps } from "./pins.ts";
import { besideTexts } from "./pricing/beside.ts";
import { pricesFor } from "./pricing/prices.ts";
import { repair } from "./repair.ts";
import { type Report, report } from "./report.ts";
import { type HistoryState, KEEP_ALL, type Plan } from "./state.ts";
import { stepsOf } from "./steps.ts";
import { fitsIn } from "./strategies/strategy.ts";
import { recency } from "./strategies/unbroken-run.ts";
import { flagExpired } from "./system-messages.ts";
import { type Chat, stepsUnder, summaryEntry, windowUnder } from "./window.ts";

export type PackedHistory<M> = Report<M> & {
  /** Ready to send. A message that needed no change is the caller's own object. */
  messages: M[];
  /** Of the whole request, with `system` and `tools` and without `reserve`. */
  tokens: number;
  /** Whether this request fails to begin with the last one, so that the provider's cache misses. */
  prefixChanged: boolean;
  /** Whether `state` was set aside, because the history is no longer the one that it was made for. */
  historyEdited: boolean;
  state: HistoryState;
};

/** For a caller that adds text of its own to the window. */
export type Allowance = {
  /** Tokens to leave for that text, unless the pins need them. */
  tokens: number;
  /** Whether such text has been taken out of an earlier turn, which makes the thinking after it stale. */
  withdrawn: boolean;
};

/** An eviction costs a cache miss however little it frees, so with a state each one frees at least half of the room. */
const FILL_WITH_STATE = 0.5;

function fits(plan: Plan, chat: Chat, limit: number): boolean {
  const summary = plan.summary?.shown ? chat.prices.entry(summaryEntry(plan.summary.shown, chat.format)) : 0;
  return fitsIn(limit - summary, stepsUnder(plan, chat));
}

/** `packHistory`, for options that have been validated. */
export async function packWindow<M>(
  messages: readonly M[],
  settings: Settings,
  allowance: Allowance = { tokens: 0, withdrawn: false },
): Promise<PackedHistory<M>> {
  const { budget, format, strategy = recency(), system, tools, reserve, state } = settings;
  const entries = readEntries(messages, format);
  const steps = stepsOf(flagExpired(repair(entries, format)), format.rules);
  const pins: Pin[] = format.rules.needsCurrentTurn ? [...settings.pin, "last_user"] : settings.pin;
  const prices = pricesFor(settings);
  // The caller may go on with its array while a summary is being written.
  const chat: Chat = { messages: [...messages], steps, pinned: pinnedSteps(steps, pins, messages), format, prices };

  const { stretch: seen, diverged: historyEdited } = compare(entries, state?.seen);
  const earlier = state && !historyEdited && budget <= state.budget ? state.plan : undefined;
  const beside = besideTexts(settings);
  const hard = budget - reserve - prices.request(beside);
  const limits: Limits = { budget, hard, soft: hard - allowance.tokens, fill: earlier ? FILL_WITH_STATE : 1 };

  const withoutOldThinking = (plan: Plan): Plan => ({ ...plan, thinkingFrom: currentTurn(steps) });
  let plan = earlier ?? KEEP_ALL;
  if (allowance.withdrawn || (state && !earlier)) plan = withoutOldThinking(plan);
  if (!fits(plan, chat, limits.soft)) plan = await evict(withoutOldThinking(plan), chat, strategy, limits);
  // A strategy may have reasons of its own to evict, but they do not outweigh a warm cache.
  else if (!earlier) plan = await evict(plan, chat, strategy, limits);

  const window = windowUnder(plan, chat);
  const asksSomething = window.some((entry) => entry.index >= 0 && isHuman(entry));
  if (!asksSomething && !pins.includes("last_user") && entries.some(isHuman)) {
    return packWindow(chat.messages as M[], { ...settings, pin: [...pins, "last_user"] }, allowance);
  }

  const unlimited = window.map((entry) => entry.message);
  const ready = format.withinLimits?.(unlimited, [system, tools]) ?? unlimited;
  const final = window.map((entry, position) => ({ ...entry, message: ready[position]! }));
  const { stretch: sent, diverged: prefixChanged } = compare(window, state?.sent, beside);
  return {
    messages: ready as M[],
    tokens: prices.request(beside) + sumOf(window, prices.entry),
    ...report<M>(final, plan, chat),
    prefixChanged,
    historyEdited,
    state: { version: 1, budget, seen, sent, plan },
  };
}

/** Fits a chat history into a token budget, and keeps it valid for its provider. The input is never changed. */
export async function packHistory<M extends object>(
  messages: readonly M[],
  options: HistoryOptions<NoInfer<M>>,
): Promise<PackedHistory<M>> {
  return packWindow(messages, validate(historyOptions, options, "options"));
}
