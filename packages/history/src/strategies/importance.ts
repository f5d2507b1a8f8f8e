import { MemlabError, validate } from "@agent-memlab/core";
import { sumOf } from "../lists.ts";
import { functionSchema } from "../options.ts";
import { questionOf } from "../steps.ts";
import { type Candidate, forLackOfRoom, type Strategy } from "./strategy.ts";

type Score<M> = (message: M, index: number) => number;

/** A step is worth its best message, and a question at least as much as its best answer, which needs it. */
function worthOf<M>(steps: readonly Candidate<M>[], score: Score<M>): Map<number, number> {
  const worth = new Map<number, number>();
  for (const step of steps) {
    for (const [position, { index }] of step.entries.entries()) {
      const value = score(step.messages[position]!, index);
      if (typeof value !== "number" || Number.isNaN(value)) {
        const message = `score must return a number, and did not for messages[${index}].`;
        throw new MemlabError("INVALID_INPUT", message, { field: "score" });
      }
      for (const key of [step.index, questionOf(step) ?? step.index]) {
        worth.set(key, Math.max(value, worth.get(key) ?? value));
      }
    }
  }
  return worth;
}

/** A step that could not stay even alone must not take everything below it along. */
function canStay<M>(free: readonly Candidate<M>[], room: number): Candidate<M>[] {
  const prices = new Map<number | undefined, number>(free.map((step) => [step.index, step.tokens()]));
  return free.filter((step) => step.tokens() + (prices.get(questionOf(step)) ?? 0) <= room);
}

/** Drops the lowest scores first. Among equals the oldest turn goes first, and answers before their question. */
export function importance<M>(score: Score<M>): Strategy<M> {
  validate(functionSchema(), score, "score");
  return {
    choose({ steps, room }) {
      const free = steps.filter((step) => !step.pinned);
      const possible = canStay(free, room);
      const worth = worthOf(possible, score);
      const highestFirst = possible.sort(
        (a, b) =>
          worth.get(b.index)! - worth.get(a.index)! ||
          b.turn - a.turn ||
          Number(b.role === "human") - Number(a.role === "human") ||
          b.index - a.index,
      );
      let excess = sumOf(highestFirst, (step) => step.tokens()) - room;
      while (excess > 0) excess -= highestFirst.pop()!.tokens();
      const kept = new Set(highestFirst);
      return forLackOfRoom(free.filter((step) => !kept.has(step)));
    },
  };
}
