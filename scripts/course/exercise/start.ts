import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { checkAttempts, fileOf, statusOf } from "../../../exercises/attempt.ts";
import { loadExercise } from "../../../exercises/exercise.ts";

/** Where the reader's files are, and how long a check of one may run. */
export type Workspace = { folder: string; timeLimit: number };

const stubOf = (name: string): string => readFileSync(fileOf(name, "exercises/stubs"), "utf8");

/** The comment at the top of its stub. */
const taskOf = (name: string): string => /^(?:\/\/.*\r?\n)*/.exec(stubOf(name))![0];

/** Makes the reader's copy, unless there is one. A step that follows another carries on from their own answer. */
export async function start(name: string, workspace: Workspace): Promise<void> {
  const file = fileOf(name, workspace.folder);
  if (existsSync(file)) return;

  function create(source: string, origin: string): void {
    mkdirSync(workspace.folder, { recursive: true });
    writeFileSync(file, source, { flag: "wx" });
    console.log(`Made ${file} from ${origin}. The task is at the top of it. This is how it does so far:\n`);
  }

  const { follows } = await loadExercise(name);
  if (follows && statusOf((await checkAttempts([follows], workspace)).get(follows)) === "passes") {
    const answer = readFileSync(fileOf(follows, workspace.folder), "utf8");
    create(taskOf(name) + answer.replace(taskOf(follows), ""), `your answer to ${follows}`);
  } else create(stubOf(name), "a stub");
}
