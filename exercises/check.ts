import { pathToFileURL } from "node:url";
import type { Contract } from "../packages/core/test/contract.ts";

export type Outcome = { title: string; failure?: Error };

export const stageIn = async (path: string): Promise<unknown> => (await import(pathToFileURL(path).href)).default;

export const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));

export async function failureOf(test: Contract<unknown>[string], stage: unknown): Promise<Error | undefined> {
  try {
    await test(stage);
  } catch (thrown) {
    return asError(thrown);
  }
}

/** In this process, so only for code that is known to end. attempt.ts checks a reader's. */
export async function check(contract: Contract<unknown>, stage: unknown): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [title, test] of Object.entries(contract)) outcomes.push({ title, failure: await failureOf(test, stage) });
  return outcomes;
}
