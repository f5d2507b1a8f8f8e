import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileOf } from "../../../exercises/attempt.ts";
import { loadExercise } from "../../../exercises/exercise.ts";
import type { Workspace } from "./start.ts";

/** Shows the hints that the reader has seen, and one more. The count is kept beside their files. */
export async function showHint(name: string, { folder }: Workspace): Promise<void> {
  const { hints } = await loadExercise(name);
  const counter = join(folder, ".hints", name);
  const seen = existsSync(counter) ? Number(readFileSync(counter, "utf8")) || 0 : 0;
  const shown = hints.slice(0, seen + 1);
  mkdirSync(join(folder, ".hints"), { recursive: true });
  writeFileSync(counter, String(shown.length));

  for (const [index, hint] of shown.entries()) console.log(`Hint ${index + 1} of ${hints.length} for ${name}: ${hint}`);
  if (shown.length === hints.length) {
    console.log(`That is the last hint. There is an answer in ${fileOf(name, "exercises/solutions")}.`);
  }
}
