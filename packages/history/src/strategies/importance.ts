import { functionSchema, MemlabError, validate } from "@agent-memlab/core";
import { questionOf } from "../steps.ts";
import { forLackOfRoom, type PricedStep, priceOf, type Strategy, tokensOf } from "./strategy.ts";

type Score<M> = (message: M, index: number) => number;

/** A step is worth its best message, and a question at least as much as its best answer, which needs it. */
function worthOf<M>(steps: readonly PricedStep[], messages: readonly M[], score: Score<M>): Map<number, number> {
  const worth = new Map<number, number>();
  for (const step of steps) {
    for (const { index } of step.entries) {
      const value = score(messages[index]!, index);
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
function canStay(free: readonly PricedStep[], room: number): PricedStep[] {
  const prices = new Map<number | undefined, number>(free.map((step) => [step.index, priceOf(step)]));
  return free.filter((step) => priceOf(step) + (prices.get(questionOf(step)) ?? 0) <= room);
}

/** Drops the lowest scores first. Among equals the oldest turn goes first, and answers before their question. */
export function importance<M>(score: Score<M>): Strategy<M> {
  validate(functionSchema(), score, "score");
  return {
    choose({ steps, messages, room }) {
      const free = steps.filter((step) => !step.pinned);
      const possible = canStay(free, room);
      const worth = worthOf(possible, messages, score);
      const highestFirst = possible.sort(
        (a, b) =>
          worth.get(b.index)! - worth.get(a.index)! ||
          b.turn - a.turn ||
          Number(b.role === "human") - Number(a.role === "human") ||
          b.index - a.index,
      );
      let excess = tokensOf(highestFirst) - room;
      while (excess > 0) excess -= priceOf(highestFirst.pop()!);
      const kept = new Set(highestFirst);
      return forLackOfRoom(free.filter((step) => !kept.has(step)));
    },
  };
}
