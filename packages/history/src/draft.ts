import type { Limits } from "./cuts.ts";
import { isHuman, type MessageEntry, readEntries } from "./entries.ts";
import { evict } from "./evict.ts";
import { compare, type Prefix } from "./fingerprint.ts";
import { stepsBeforeThinking } from "./keep.ts";
import { sumOf } from "./lists.ts";
import type { HistorySettings } from "./options.ts";
import { type Pin, pinnedSteps } from "./pins.ts";
import { besideTexts } from "./pricing/beside.ts";
import { pricesFor } from "./pricing/prices.ts";
import { repair } from "./repair.ts";
import { type EvictionPlan, type HistoryState, KEEP_ALL } from "./state.ts";
import { currentTurn, stepsOf } from "./steps.ts";
import { fitsIn } from "./strategies/strategy.ts";
import { recency } from "./strategies/unbroken-run.ts";
import { flagExpired } from "./system-messages.ts";
import { hasThinking, knownStale, openingStep } from "./thinking.ts";
import { type PricedChat, stepsUnder, summaryEntry, windowUnder } from "./window.ts";

/** The messages that fit. `finishRequest` makes a request of them, with or without a preface. */
export type WindowDraft = {
  window: MessageEntry[];
  /** With `system` and `tools`. Stale thinking may yet come off. */
  tokens: number;
  chat: PricedChat;
  settings: HistorySettings;
  /** The system prompt and the tools, as text. */
  beside: string[];
  plan: EvictionPlan;
  /** Before this call's eviction. */
  firstPlan: EvictionPlan;
  seen: Prefix;
  historyEdited: boolean;
  /** Whether the caller adds text of its own to the last human message, and takes it out again on the next turn. */
  takesPreface: boolean;
};

/** An eviction costs a cache miss however little it frees, so with a state each one frees at least half of the room. */
const FILL_WITH_STATE = 0.5;

function fits(plan: EvictionPlan, chat: PricedChat, limit: number): boolean {
  const summary = plan.summary?.shown ? chat.prices.entry(summaryEntry(plan.summary.shown, chat.format)) : 0;
  return fitsIn(limit - summary, stepsUnder(plan, chat));
}

/**
 * Evicting older turns in the middle of a tool loop makes its opening thinking stale. So a turn that follows such a
 * loop starts with room for another as long, up to half of the limit.
 */
function roomForToolLoop({ steps, prices }: PricedChat, limit: number): number {
  const spoken = steps.filter((step) => step.role !== "system");
  if (spoken.at(-1)?.role !== "human") return 0;
  const previous = spoken.filter(({ role, turn }) => role === "assistant" && turn === spoken.at(-2)?.turn);
  const entries = previous.flatMap((step) => step.entries);
  const wasLoop = entries.some(hasThinking) && entries.some(({ role }) => role === "tool");
  return wasLoop ? Math.min(limit / 2, sumOf(entries, prices.entry)) : 0;
}

/** A history as far as it has been read. `entries` are of all the messages but those `skipped`. */
export type ReadHistory = Pick<PricedChat, "messages" | "skipped"> &
  Pick<WindowDraft, "seen" | "historyEdited"> & { entries: readonly MessageEntry[] };

export function readWhole(messages: readonly unknown[], { format, state }: HistorySettings): ReadHistory {
  const entries = readEntries(messages, format);
  const { prefix: seen, diverged: historyEdited } = compare(entries, state?.seen);
  // The caller may go on with its array while a summary is being written.
  return { messages: [...messages], entries, skipped: [], seen, historyEdited };
}

/** The state, if its plan still holds. */
export const stateToFollow = ({ state, budget }: HistorySettings, historyEdited: boolean): HistoryState | undefined =>
  state && !historyEdited && budget <= state.budget ? state : undefined;

/** Chooses what is sent. `prefaceTokens` are left free for a preface, unless the pins need them. */
export async function draftWindow(
  history: ReadHistory,
  settings: HistorySettings,
  prefaceTokens?: number,
): Promise<WindowDraft> {
  const { budget, format, strategy = recency(), reserve, state } = settings;
  const { messages, entries, skipped, seen, historyEdited } = history;
  const steps = stepsOf(flagExpired(repair(entries, format)), format.rules);
  const pins: Pin[] = format.rules.needsCurrentTurn ? [...settings.pin, "last_user"] : settings.pin;
  const chat: PricedChat = {
    messages,
    steps,
    skipped,
    pinned: pinnedSteps(steps, pins, messages),
    opening: openingStep(steps),
    isStale: knownStale(state, historyEdited),
    format,
    prices: pricesFor(settings),
  };

  const earlier = stateToFollow(settings, historyEdited);
  const beside = besideTexts(settings);
  const hard = budget - reserve - chat.prices.request(beside);
  const limits: Limits = { budget, hard, soft: hard - (prefaceTokens ?? 0), fill: earlier ? FILL_WITH_STATE : 1 };
  const headroom = earlier && seen.length > earlier.seen.length ? roomForToolLoop(chat, limits.soft) : 0;

  const takesPreface = prefaceTokens !== undefined;
  const withoutOldThinking = (plan: EvictionPlan): EvictionPlan => ({ ...plan, thinkingFrom: currentTurn(steps) });
  // With no state, any earlier turn may have had a preface.
  const firstPlan = earlier?.plan ?? (takesPreface && !state ? withoutOldThinking(KEEP_ALL) : KEEP_ALL);
  let plan = firstPlan;
  if (!fits(plan, chat, limits.soft - headroom)) {
    const fixed = stepsBeforeThinking(plan, chat, limits);
    plan = await evict(fixed.length > 0 ? plan : withoutOldThinking(plan), chat, strategy, limits, fixed);
  } else if (!earlier) {
    // A strategy may have reasons of its own to evict, but they do not outweigh a warm cache.
    plan = await evict(plan, chat, strategy, limits);
  }

  const window = windowUnder(plan, chat);
  const asksSomething = window.some((entry) => entry.index >= 0 && isHuman(entry));
  if (!asksSomething && !pins.includes("last_user") && entries.some(isHuman)) {
    return draftWindow(history, { ...settings, pin: [...pins, "last_user"] }, prefaceTokens);
  }
  const tokens = chat.prices.request(beside) + sumOf(window, chat.prices.entry);
  return { window, tokens, chat, settings, beside, plan, firstPlan, seen, historyEdited, takesPreface };
}
