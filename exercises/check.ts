import { AssertionError } from "node:assert";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Contract } from "../packages/core/test/contract.ts";

export type Outcome = { title: string; failure?: Error };

export const stageIn = async (path: string): Promise<unknown> => (await import(pathToFileURL(path).href)).default;

export async function check(contract: Contract<unknown>, stage: unknown): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [title, test] of Object.entries(contract)) {
    try {
      await test(stage);
      outcomes.push({ title });
    } catch (thrown) {
      outcomes.push({ title, failure: thrown instanceof Error ? thrown : new Error(String(thrown)) });
    }
  }
  return outcomes;
}

/** What to tell a learner: the advice and the values, or where their own code threw. */
export function explain(failure: Error): string[] {
  // fast-check wraps the error, and names the smallest input that it could find to cause it.
  const input = /^Counterexample: (.*)/m.exec(failure.message)?.[1];
  if (input && failure.cause instanceof Error) return [...explain(failure.cause), `smallest failing input: ${input}`];

  if (!(failure instanceof AssertionError)) return (failure.stack ?? failure.message).split("\n").slice(0, 2);
  const advice = failure.message.split("\n")[0]!;
  if (failure.expected === true) return [advice];
  const shown = (value: unknown): string => inspect(value, { depth: 4, breakLength: 100 });
  return [advice, `expected: ${shown(failure.expected)}`, `got:      ${shown(failure.actual)}`];
}
