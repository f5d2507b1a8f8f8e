import { readdirSync, readFileSync } from "node:fs";

/** One small edit that breaks one invariant. It is applied as the file loads, never on disk. */
export type Sabotage = {
  /** The promise that breaks. The one test that guards it is named `invariant: ` and these words. */
  invariant: string;
  /** The package that keeps the promise. */
  owner: string;
  /** The test file that runs the guard. Paths are from the repository's root. */
  test: string;
  /** The source file to edit. */
  file: string;
  /** Source text that occurs exactly once in the file. */
  find: string;
  replace: string;
};

export const guardOf = ({ invariant }: Sabotage): string => `invariant: ${invariant}`;

const catalogue = new URL("./catalogue/", import.meta.url);

export const sabotageNames = (): string[] => readdirSync(catalogue).map((file) => file.replace(/\.ts$/, ""));

export async function loadSabotage(name: string): Promise<Sabotage> {
  return (await import(new URL(`${name}.ts`, catalogue).href)).default;
}

/** Why the edit cannot be made, if the source has moved on without it. */
export function misfit({ file, find }: Sabotage): string | undefined {
  if (readFileSync(file, "utf8").split(find).length === 2) return undefined;
  return `${file} should hold this text exactly once: ${find}`;
}
