// Claude signs each thinking block over all that came before it, and refuses a request in which that has changed.
import { type MessageEntry, without } from "./entries.ts";
import { extended } from "./fingerprint.ts";
import type { Format, Part } from "./formats/format.ts";
import type { HistoryState } from "./state.ts";
import { currentTurn, type Step } from "./steps.ts";

const isThinking = (part: Part): boolean => part.kind === "thinking";

export const hasThinking = ({ parts }: MessageEntry): boolean => parts.some(isThinking);

/** Undefined for a message that held nothing else. */
export const withoutThinking = (entry: MessageEntry, format: Format): MessageEntry | undefined =>
  without(entry, isThinking, format);

/** The current turn's first reply, if it has thinking. A tool loop must go on opening with that, valid or not. */
export function openingStep(steps: readonly Step[]): Step | undefined {
  const turn = currentTurn(steps);
  const first = steps.find((step) => step.index >= turn && step.role === "assistant");
  return first?.entries.some(hasThinking) ? first : undefined;
}

/** By a message's index: the fingerprint of the request in which its thinking is valid, up to the end of that message. */
export type Bindings = Map<number, string>;

/** The bindings of messages that were written one after another, on the end of the request with this fingerprint. */
export function bindingsAfter(fingerprint: string, entries: readonly MessageEntry[]): Bindings {
  const bindings: Bindings = new Map();
  let soFar = fingerprint;
  for (const entry of entries) {
    soFar = extended(soFar, entry);
    if (hasThinking(entry)) bindings.set(entry.index, soFar);
  }
  return bindings;
}

/** Tells whether an earlier call found a message's thinking stale. After an edit, so is any that it did not see. */
export function knownStale(
  state: HistoryState | null | undefined,
  historyEdited: boolean,
): (entry: MessageEntry) => boolean {
  const valid = new Map(state?.thinking);
  const checked = historyEdited ? Number.POSITIVE_INFINITY : (state?.seen.length ?? 0);
  return (entry) => entry.index < checked && !valid.has(entry.index) && hasThinking(entry);
}

export type ThinkingCheck = { window: MessageEntry[]; valid: Bindings; opensStale: boolean };

/** Makes the provider's own check, and strips the thinking that would fail it, except for the opening step's. */
export function checkThinking(
  window: readonly MessageEntry[],
  start: string,
  bindings: Bindings,
  { opening, format }: { opening?: Step; format: Format },
): ThinkingCheck {
  const check: ThinkingCheck = { window: [], valid: new Map(), opensStale: false };
  let soFar = start;
  for (const entry of window) {
    let sent: MessageEntry | undefined = entry;
    if (hasThinking(entry)) {
      const binding = extended(soFar, entry);
      if (binding === bindings.get(entry.index)) check.valid.set(entry.index, binding);
      else if (opening?.entries.some(({ index }) => index === entry.index)) check.opensStale = true;
      else sent = withoutThinking(entry, format);
    }
    if (!sent) continue;
    check.window.push(sent);
    soFar = extended(soFar, sent);
  }
  return check;
}
