import { existsSync, unwatchFile, watchFile } from "node:fs";
import { createInterface } from "node:readline";
import { fileOf } from "../../../exercises/attempt.ts";
import { showHint } from "./hints.ts";
import { ALL_PASS, list, nextExercise } from "./progress.ts";
import { checkAndReport } from "./report.ts";
import { start, type Workspace } from "./start.ts";

const KEYS = "Type h for a hint, n for the next exercise, l for the list or q to quit, then Enter.";

/** Checks the exercise at every save, until the reader quits. */
export async function watch(first: string, workspace: Workspace): Promise<void> {
  let name = first;
  let latest = new AbortController();
  const file = (): string => fileOf(name, workspace.folder);

  /** A save makes the check before it pointless, and that one may be stuck in a loop. */
  async function recheck(): Promise<void> {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    console.log(`Checking ${file()} ...\n`);
    try {
      await checkAndReport(name, { ...workspace, signal });
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
    }
    console.log(`\nWatching ${file()}. ${KEYS}`);
  }

  function onSave(): void {
    // Some editors move the old file away before they write the new one.
    if (!existsSync(file())) return;
    console.clear();
    void recheck();
  }

  async function open(wanted: string): Promise<void> {
    unwatchFile(file());
    name = wanted;
    await start(name, workspace);
    // Polling outlives a file that is replaced, and works in a container's shared folder, where events may not arrive.
    watchFile(file(), { interval: 200 }, onSave);
    void recheck();
  }

  await open(first);
  for await (const line of createInterface({ input: process.stdin })) {
    const key = line.trim().toLowerCase()[0];
    if (key === "q") {
      latest.abort();
      process.exit(0);
    } else if (key === "h") await showHint(name, workspace);
    else if (key === "l") await list(workspace);
    else if (key === "n") {
      const next = await nextExercise(workspace, name);
      if (next === undefined) console.log(ALL_PASS);
      else await open(next);
    } else await open(name);
  }
}
