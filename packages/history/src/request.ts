import { withCacheMarkers } from "./cache.ts";
import type { WindowDraft } from "./draft.ts";
import { isHuman, type MessageEntry } from "./entries.ts";
import { compare, extended, fingerprintOf } from "./fingerprint.ts";
import { sumOf } from "./lists.ts";
import { withPreface } from "./preface.ts";
import { type MessageReport, report } from "./report.ts";
import type { HistoryState } from "./state.ts";
import { type Bindings, bindingsAfter, checkThinking, hasThinking, type ThinkingCheck } from "./thinking.ts";
import { windowUnder } from "./window.ts";

export type PackedHistory<M> = MessageReport<M> & {
  /** Ready to send. A message that needed no change is the caller's own object. */
  messages: M[];
  /** Of the whole request, with `system` and `tools` and without `reserve`. */
  tokens: number;
  /** Whether this request fails to begin with what the last one left in the provider's cache. */
  prefixChanged: boolean;
  /** Whether `state` was set aside, because the history is no longer the one that it was made for. */
  historyEdited: boolean;
  /**
   * When this is set, send it to Claude as `thinking.block_binding`. The tool loop must open with its thinking, but
   * what came before that thinking has changed, and newer models refuse the request otherwise.
   */
  blockBinding?: { prefix_mismatch_behavior: "drop_block" };
  state: HistoryState;
};

/** New messages follow the last request. With no state, that is taken to have been the whole history before them. */
function bindingsOf(
  { chat, settings: { state }, firstPlan, beside, historyEdited }: WindowDraft,
  preface: string,
): Bindings {
  if (historyEdited) return new Map(state?.thinking);
  const start = fingerprintOf(beside);
  const unevicted = withPreface(windowUnder(firstPlan, chat), preface, chat.format);
  if (!state) return bindingsAfter(start, unevicted);
  const isNew = ({ index }: MessageEntry): boolean => index >= state.seen.length;
  const known = new Map([...(state.thinking ?? []), ...bindingsAfter(state.sent.fingerprint, unevicted.filter(isNew))]);
  const afterQuestion = unevicted.findLastIndex((entry) => isHuman(entry) && isNew(entry)) + 1;
  if (afterQuestion === 0) return known;
  // A question that was asked since the state was saved is taken to have been sent as it would be from here.
  const asked = checkThinking(unevicted.slice(0, afterQuestion), start, known, { format: chat.format }).window;
  return new Map([...known, ...bindingsAfter(asked.reduce(extended, start), unevicted.slice(afterQuestion))]);
}

function withValidThinking(draft: WindowDraft, preface: string): ThinkingCheck {
  const window = withPreface(draft.window, preface, draft.chat.format);
  if (!window.some(hasThinking)) return { window, valid: new Map(), opensStale: false };
  return checkThinking(window, fingerprintOf(draft.beside), bindingsOf(draft, preface), draft.chat);
}

function withinLimits(window: MessageEntry[], { format, system, tools }: WindowDraft["settings"]): MessageEntry[] {
  const given = window.map((entry) => entry.message);
  const limited = format.withinLimits?.(given, [system, tools]) ?? given;
  return window.map((entry, i) => (limited[i] === entry.message ? entry : { ...entry, message: limited[i]! }));
}

/** Adds the preface, strips stale thinking and places cache markers. Neither preface nor marker counts as `changed`. */
export function finishRequest<M>(draft: WindowDraft, preface = ""): PackedHistory<M> {
  const { chat, settings, beside, plan, seen, historyEdited } = draft;
  const { budget, cache, state } = settings;
  const { window: checked, valid, opensStale } = withValidThinking(draft, preface);
  const question = checked.findLastIndex(isHuman);
  const hasPreface = preface !== "" && question >= 0;
  const plain = withinLimits(hasPreface ? checked.with(question, draft.window.findLast(isHuman)!) : checked, settings);
  const window = withPreface(plain, preface, chat.format);

  const { prefix: sent, diverged } = compare(window, state?.sent, beside);
  // A preface leaves when its turn ends. That is no cache miss if the last request had a marker ahead of it.
  const marked = state?.beforePreface;
  const readsMarked = marked && question > marked.length && !compare(window, marked, beside).diverged;
  const beforePreface = cache && hasPreface && question > 0 && compare(window.slice(0, question), undefined, beside);
  const turns = { changes: hasPreface || opensStale, previousChanged: state ? diverged : draft.takesPreface };

  return {
    messages: (cache ? withCacheMarkers(window, settings, turns) : window.map((entry) => entry.message)) as M[],
    tokens: chat.prices.request(beside) + sumOf(window, chat.prices.entry),
    ...report<M>(plain, plan, chat),
    prefixChanged: diverged && !(cache && readsMarked),
    historyEdited,
    ...(opensStale && { blockBinding: { prefix_mismatch_behavior: "drop_block" } }),
    state: {
      version: 1,
      budget,
      seen,
      sent,
      plan,
      ...(valid.size > 0 && { thinking: [...valid] }),
      ...(beforePreface && { beforePreface: beforePreface.prefix }),
    },
  };
}
