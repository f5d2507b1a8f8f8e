// Anthropic's system messages inside `messages`: each must follow a user message, and some expire at the next one.
import type { MessageEntry } from "./entries.ts";
import { runsOf } from "./lists.ts";

/** On the wire, tool results have the role `user` too. */
const isFromUser = (entry: MessageEntry | undefined): boolean => entry?.role === "human" || entry?.role === "tool";

/** Flags the messages that the model no longer sees. They cost nothing, and are sent only to keep the prefix whole. */
export function flagExpired(entries: readonly MessageEntry[]): MessageEntry[] {
  const lastUser = entries.findLastIndex(isFromUser);
  return entries.map((entry, position) => (entry.expires && position < lastUser ? { ...entry, expired: true } : entry));
}

/**
 * Gives a valid place to each system message that has none, as when its turn was evicted. One that is in force moves
 * to just before the next reply, and an expired one goes: `[system, user, reply]` becomes `[user, system, reply]`.
 */
export function placeSystemMessages(window: MessageEntry[]): MessageEntry[] {
  if (!window.some((entry) => entry.followsUser)) return window;
  const lastUser = window.findLast(isFromUser)?.index ?? -1;
  const runs = runsOf(window, (entry) => entry.followsUser ?? entry);
  const placed: MessageEntry[] = [];
  let waiting: MessageEntry[] = [];

  for (const [position, run] of runs.entries()) {
    const [before, after] = [placed.at(-1), runs[position + 1]?.[0]];
    const mayHoldSystem = isFromUser(before);
    if (run[0]!.followsUser) {
      const lostItsReply = isFromUser(after) && after!.index !== run.at(-1)!.index + 1;
      if (mayHoldSystem && !lostItsReply) {
        // With no user message after it, an expired one would be shown again.
        placed.push(...waiting, ...run.filter(({ expired, index }) => !expired || index < lastUser));
        waiting = [];
      } else waiting.push(...run.filter(({ expired }) => !expired));
    } else {
      if (mayHoldSystem && run[0]!.role === "assistant") placed.push(...waiting.splice(0));
      placed.push(...run);
    }
  }
  const afterLastUser = placed.findLastIndex((entry) => isFromUser(entry) || entry.followsUser) + 1;
  return afterLastUser === 0 ? placed : placed.toSpliced(afterLastUser, 0, ...waiting);
}
