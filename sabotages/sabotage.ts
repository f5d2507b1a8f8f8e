import { readdirSync } from "node:fs";

/** One small edit that breaks one invariant. It is applied as the file loads, never on disk. */
export type Sabotage = {
  /** The promise that breaks. The one test that guards it is named `invariant: ` and these words. */
  invariant: string;
  /** The package that keeps the promise. */
  owner: string;
  /** From the repository's root. */
  file: string;
  /** Source text that occurs exactly once in the file. */
  find: string;
  replace: string;
};

const catalogue = new URL("./catalogue/", import.meta.url);

export const sabotageNames = (): string[] => readdirSync(catalogue).map((file) => file.replace(/\.ts$/, ""));

export async function loadSabotage(name: string): Promise<Sabotage> {
  return (await import(new URL(`${name}.ts`, catalogue).href)).default;
}
