import { setImmediate } from "node:timers/promises";
import { asker } from "./data/chat.ts";

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Adds up the time spent inside the functions that it has wrapped. */
export class Stopwatch {
  #elapsed = 0;

  wrap<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
    return (...args) => {
      const start = performance.now();
      const stop = (): number => (this.#elapsed += performance.now() - start);
      const result = work(...args);
      if (result instanceof Promise) return result.finally(stop) as Result;
      stop();
      return result;
    };
  }

  /** The milliseconds since the last reading. */
  read(): number {
    const elapsed = this.#elapsed;
    this.#elapsed = 0;
    return elapsed;
  }
}

/** Answers a question, and returns what that cost. */
export type Contender<Cost = number> = (question: string) => Promise<Cost>;

export const nextQuestion = asker();

/**
 * Puts each question to every contender in turn, so that a busy spell slows them all, and rotates who goes first.
 * No question is asked twice. Another half as many come first, as a warm-up, and are not counted.
 */
export async function race<Costs extends Record<string, unknown>>(
  questions: number,
  contenders: { [Name in keyof Costs]: Contender<Costs[Name]> },
): Promise<{ [Name in keyof Costs]: Costs[Name][] }> {
  const lanes = Object.entries<Contender<unknown>>(contenders).map(([name, ask]) => ({
    name,
    ask,
    costs: [] as unknown[],
  }));
  for (let round = -Math.ceil(questions / 2); round < questions; round++) {
    const question = nextQuestion();
    for (const { ask, costs } of lanes) {
      const cost = await ask(question);
      if (round >= 0) costs.push(cost);
      await setImmediate();
    }
    lanes.push(lanes.shift()!);
  }
  return Object.fromEntries(lanes.map(({ name, costs }) => [name, costs])) as never;
}
