import { existsSync } from "node:fs";
import { join } from "node:path";
import { check, stageIn } from "./check.ts";
import { loadExercise } from "./exercise.ts";

/** Where the reader's files are, unless they say otherwise. */
export const MINE = "exercises/mine";

export type Attempt<Stage> =
  { status: "not started" | "fails"; stage?: undefined } | { status: "passes"; stage: Stage };

/**
 * The reader's stage, if it passes its contract. It never throws for a fault of theirs.
 * The folder must be inside the clone, such as under .cache/, or its imports cannot be found.
 */
export async function loadAttempt<Stage = unknown>(name: string, folder = MINE): Promise<Attempt<Stage>> {
  const file = join(folder, `${name}.ts`);
  if (!existsSync(file)) return { status: "not started" };
  const stage = await stageIn(file).catch(() => undefined);
  const outcomes = await check((await loadExercise(name)).contract, stage);
  return outcomes.some(({ failure }) => failure) ? { status: "fails" } : { status: "passes", stage: stage as Stage };
}
