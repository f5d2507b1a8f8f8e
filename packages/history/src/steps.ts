import type { MessageEntry } from "./entries.ts";
import type { Role, Rules } from "./formats/format.ts";
import { pairUp } from "./pairs.ts";

/** The messages that stay or go together: one system or human message, or one reply with its calls' results. */
export type Step = {
  /** Of its first message. */
  index: number;
  /** Of its first message. */
  role: Role;
  /** The index of the human message that opened its turn, or -1 before the first. */
  turn: number;
  entries: MessageEntry[];
};

export function stepsOf(entries: readonly MessageEntry[], rules: Rules): Step[] {
  const { answeredBy } = pairUp(entries, rules);
  const steps: Step[] = [];
  let turn = -1;
  let tiedUntil = -1;
  for (const entry of entries) {
    const { index, role } = entry;
    const step = steps.at(-1);
    // Some formats spread one reply over several messages: reasoning, then text, then each call.
    const continuesReply = role === "assistant" && step?.entries.at(-1)?.role === "assistant";
    const answersCall = role === "tool" || index <= tiedUntil;
    if (step && (continuesReply || answersCall)) step.entries.push(entry);
    else {
      if (role === "human") turn = index;
      steps.push({ index, role, turn, entries: [entry] });
    }
    tiedUntil = Math.max(tiedUntil, answeredBy.get(index) ?? -1);
  }
  return steps;
}

/** The index of the human message that the step makes no sense without, if there is one. */
export const questionOf = ({ role, turn }: Step): number | undefined =>
  role === "assistant" && turn >= 0 ? turn : undefined;

/** The index of the message that opened the current turn. */
export const currentTurn = (steps: readonly Step[]): number => Math.max(0, steps.at(-1)?.turn ?? 0);
