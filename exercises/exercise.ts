// An exercise is a file of its name in each of catalogue/, stubs/, solutions/ and wrong-answers/.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "node:path";
import type { Contract } from "../packages/core/test/contract.ts";

export type Exercise<Stage = unknown> = {
  task: string;
  /** The reader sees the first failure in full, so small examples come first and properties last. */
  contract: Contract<Stage>;
  real: NoInfer<Stage>;
  /** Where to read the real stage, under packages/. */
  source: string;
  /** Shown one at a time: where to look, then the idea, then nearly the code. */
  hints: string[];
  /** The exercise that this one carries on from. Its contract includes that one's. */
  follows?: string;
};

/** Checks that the real stage suits the contract, and then forgets the type: a reader's stage is loaded without one. */
export const exercise = <Stage>(definition: Exercise<Stage>): Exercise => definition as Exercise;

const catalogue = new URL("./catalogue/", import.meta.url);

// The last cell of a row in the index's table of lessons names that lesson's exercises.
const LAST_CELL = /^\| \d+ \| \[.*\|(.*)\|$/gm;

/** In the order of the lessons. One that no lesson sets yet comes last. */
export function exerciseNames(): string[] {
  const index = readFileSync(new URL("../curriculum/README.md", import.meta.url), "utf8");
  const inLessons = [...index.matchAll(LAST_CELL)].flatMap(([, cell]) => cell!.match(/[\w-]+/g) ?? []);
  const inCatalogue = readdirSync(catalogue).map((file) => parse(file).name);
  return [...new Set([...inLessons, ...inCatalogue])].filter((name) => inCatalogue.includes(name));
}

export async function loadExercise(name: string): Promise<Exercise> {
  return (await import(new URL(`${name}.ts`, catalogue).href)).default;
}
