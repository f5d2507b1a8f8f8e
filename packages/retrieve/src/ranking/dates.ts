import type { Period } from "@agent-memlab/core";
import { DAY } from "@agent-memlab/core";
import type { Question } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { periodsOf } from "./traits.ts";

/** 1 inside the period. Outside it fades: slowly afterwards, when people tell of it, and fast beforehand. */
function nearnessInTime(time: number, { from, to }: Period): number {
  if (time >= to) return 0.6 * Math.exp((to - time) / (7 * DAY));
  return time >= from ? 1 : 0.6 * Math.exp((time - from) / (2 * DAY));
}

/** How much of the period that a memory speaks of lies in the one asked about. */
function overlap(spoken: Period, asked: Period): number {
  const shared = Math.min(spoken.to, asked.to) - Math.max(spoken.from, asked.from);
  return Math.sqrt(Math.max(0, shared) / (spoken.to - spoken.from));
}

export function saidThen({ traits }: Candidate, { periods }: Question): number {
  let best = 0;
  for (const period of periods) best = Math.max(best, nearnessInTime(traits.time, period));
  return best;
}

export function speaksOfThen(
  { memory, traits }: Candidate,
  { periods, foreignDates, setting: { timeZone } }: Question,
): number {
  if (!foreignDates && !traits.hasTime) return 0;
  let best = 0;
  for (const asked of periods)
    for (const spoken of periodsOf(memory, timeZone, foreignDates)) best = Math.max(best, overlap(spoken, asked));
  return best;
}
