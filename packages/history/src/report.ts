import type { MessageEntry } from "./entries.ts";
import type { EvictionPlan, EvictionReason } from "./state.ts";
import type { Step } from "./steps.ts";
import { evictionsUnder, type PricedChat } from "./window.ts";

/** `repair` is for a fault in the history as it was given, such as a call with no result. */
type DroppedMessage<M> = { index: number; message: M; reason: EvictionReason | "repair" | "stale-thinking" };

/** A message that was sent as a changed copy. */
type ChangedMessage = { index: number; reason: "repair" | "shortened" | "stale-thinking" };

export type MessageReport<M> = { dropped: DroppedMessage<M>[]; changed: ChangedMessage[] };

/** Accounts for each of the caller's messages that is not in the window as it was given. */
export function report<M>(window: readonly MessageEntry[], plan: EvictionPlan, chat: PricedChat): MessageReport<M> {
  const evictions = evictionsUnder(plan, chat);
  const stepAt = new Map<number, Step>();
  for (const step of chat.steps) for (const { index } of step.entries) stepAt.set(index, step);
  const skippedUntil = new Map(chat.skipped.map(({ from, to }) => [from, to]));
  const sent = new Map(window.map((entry) => [entry.index, entry]));

  const { dropped, changed }: MessageReport<M> = { dropped: [], changed: [] };
  const messages = chat.messages as readonly M[];
  for (let index = 0; index < messages.length; index++) {
    for (const end = skippedUntil.get(index) ?? 0; index < end; index++) {
      dropped.push({ index, message: messages[index]!, reason: dropped[dropped.length - 1]!.reason });
    }
    const [message, step, after] = [messages[index]!, stepAt.get(index), sent.get(index)];
    if (!step) dropped.push({ index, message, reason: "repair" });
    else if (!after) {
      const reason = evictions.get(step.index) ?? (step.role === "system" ? "repair" : "stale-thinking");
      dropped.push({ index, message, reason });
    } else if (after.message !== message) {
      const before = step.entries.find((entry) => entry.index === index)!;
      const wasEdited = before.message === message && before.parts !== after.parts;
      changed.push({ index, reason: !wasEdited ? "repair" : after.role === "tool" ? "shortened" : "stale-thinking" });
    }
  }
  return { dropped, changed };
}
