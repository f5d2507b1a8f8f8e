import { messageOf } from "@agent-memlab/core";
import { range } from "./calls.ts";

export type Random = {
  oneOf<T>(...values: T[]): T;
  /** The value half of the time. */
  maybe<T>(value: T): T | undefined;
  list<T>(fewest: number, most: number, make: () => T): T[];
};

/** Park and Miller's generator, from a fixed seed: every store meets the same steps, on every run. */
export function seededRandom(): Random {
  let state = 1;
  function below(bound: number): number {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * bound);
  }
  return {
    oneOf: (...values) => values[below(values.length)]!,
    maybe: (value) => (below(2) === 0 ? value : undefined),
    list: (fewest, most, make) => range(fewest + below(most - fewest + 1)).map(make),
  };
}

/** Takes the steps in order. A failure lists those that led to it. */
export async function takeSteps<Step>(steps: readonly Step[], take: (step: Step) => Promise<void>): Promise<void> {
  for (const [index, step] of steps.entries()) {
    try {
      await take(step);
    } catch (cause) {
      const taken = steps.slice(0, index + 1).map((it) => JSON.stringify(it, spellInfinity));
      throw new Error(`${messageOf(cause)}\nAfter these steps:\n${taken.join("\n")}`, { cause });
    }
  }
}

const spellInfinity = (_: string, value: unknown): unknown => (value === Infinity ? "Infinity" : value);
