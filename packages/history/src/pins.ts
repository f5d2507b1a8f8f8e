import { hasCompaction, isHuman, type MessageEntry } from "./entries.ts";
import { questionOf, type Step } from "./steps.ts";

/** A negative index counts from the end. `last_user` is the last message in which a person speaks. */
export type Pin<M = unknown> =
  "system" | "first_user" | "last_user" | number | ((message: M, index: number) => unknown);

export const DEFAULT_PINS = ["system", "last_user"] as const;

/** For the pins that choose among the caller's messages, and need no reading of them. */
export const pinsMessage = (pin: Exclude<Pin, string>, messages: readonly unknown[], index: number): unknown =>
  typeof pin === "function" ? pin(messages[index], index) : index === (pin < 0 ? messages.length + pin : pin);

function matcher(
  pin: Pin,
  entries: readonly MessageEntry[],
  messages: readonly unknown[],
): (entry: MessageEntry) => unknown {
  if (typeof pin !== "string") return ({ index }) => pinsMessage(pin, messages, index);
  if (pin === "system") return (entry) => entry.role === "system" && !entry.expired && !hasCompaction(entry);
  const human = pin === "first_user" ? entries.find(isHuman) : entries.findLast(isHuman);
  return (entry) => entry === human;
}

/** The indices of the steps that must stay: the pinned, the latest compaction, and the questions that they answer. */
export function pinnedSteps(steps: readonly Step[], pins: readonly Pin[], messages: readonly unknown[]): Set<number> {
  const entries = steps.flatMap((step) => step.entries);
  const compaction = entries.findLast(hasCompaction);
  const matchers = [
    (entry: MessageEntry) => entry === compaction,
    ...pins.map((pin) => matcher(pin, entries, messages)),
  ];
  const pinned = steps.filter((step) => step.entries.some((entry) => matchers.some((matches) => matches(entry))));
  return new Set(pinned.flatMap((step) => [step.index, questionOf(step) ?? step.index]));
}
