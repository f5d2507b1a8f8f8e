import { existsSync } from "node:fs";
import { checkAttempts, fileOf, statusOf } from "../../../exercises/attempt.ts";
import { exerciseNames, loadExercise } from "../../../exercises/exercise.ts";
import { coloured } from "./report.ts";
import type { Workspace } from "./start.ts";

export const ALL_PASS = "Every exercise passes. Put your stages together with: npm run capstone";

/** Says whether they all pass. */
export async function list(workspace: Workspace): Promise<boolean> {
  const names = exerciseNames();
  const [checked, exercises] = await Promise.all([
    checkAttempts(names, workspace),
    Promise.all(names.map(loadExercise)),
  ]);
  for (const [index, name] of names.entries()) {
    const status = statusOf(checked.get(name));
    const cell = status.padEnd(13);
    const shown = status === "not started" ? cell : coloured(status === "passes" ? "green" : "red", cell);
    console.log(`${name.padEnd(12)}${shown}${exercises[index]!.task}`);
  }
  const passing = names.filter((name) => statusOf(checked.get(name)) === "passes").length;
  console.log(`\n${passing} of ${names.length} pass.`);
  return passing === names.length;
}

/** The first that does not pass, in the order of the lessons. After a given one, it goes round and ends with that one. */
export async function nextExercise(workspace: Workspace, after?: string): Promise<string | undefined> {
  const all = exerciseNames();
  const first = after === undefined ? 0 : all.indexOf(after) + 1;
  const names = [...all.slice(first), ...all.slice(0, first)];
  // Nothing past the first that is not started can be next, so it need not be checked.
  const unstarted = names.findIndex((name) => !existsSync(fileOf(name, workspace.folder)));
  const checked = await checkAttempts(unstarted < 0 ? names : names.slice(0, unstarted), workspace);
  return names.find((name) => statusOf(checked.get(name)) !== "passes");
}
