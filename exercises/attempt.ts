// Checks a reader's files in another process, so that no fault of theirs can hang or end this one.
import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stageIn } from "./check.ts";

/** Where the reader's files are, unless they say otherwise. Any other folder must be inside the clone too. */
export const MINE = "exercises/mine";

/** Seconds of processor time for one check. */
export const TIME_LIMIT = 10;

export type Status = "not started" | "fails" | "passes";

/** Of one check. `printed` is the last of what the reader's code logged in it. */
export type Result = { title: string; problem?: string; fromProperty?: boolean; printed?: string[] };

/** What checker.ts reports as it goes. */
export type Progress = { begins: string } | { result: Result } | { finished: string };

export type CheckOptions = { folder?: string; timeLimit?: number; signal?: AbortSignal };

export type Attempt = { status: "not started" | "fails"; stage?: undefined } | { status: "passes"; stage: unknown };

export const fileOf = (name: string, folder = MINE): string => join(folder, `${name}.ts`);

export const statusOf = (results: Result[] | undefined): Status =>
  results === undefined ? "not started" : results.some(({ problem }) => problem) ? "fails" : "passes";

// Node's exit code when it is left waiting for a promise that nothing will settle.
const UNSETTLED = 13;

function whyStopped(code: number | null, errors: string, timeLimit: number): string {
  if (code === null) {
    return `Your code was stopped, because it ran out of time (${timeLimit} s) or of memory. Look for an endless loop.`;
  }
  if (code === UNSETTLED) return "Your code returned a promise that never settles.";
  const thrown = /^\w*Error\b.*/m.exec(errors)?.[0];
  return thrown
    ? `Your code threw where nothing awaits it.\n${thrown}`
    : `Your code ended the process, with code ${code}.`;
}

/** The results of the first few names. If the process dies, the file that it was checking is the last of them. */
async function runChecker(names: string[], options: CheckOptions): Promise<Result[][]> {
  const { folder = MINE, timeLimit = TIME_LIMIT, signal } = options;
  const program = fileURLToPath(new URL("./checker.ts", import.meta.url));
  const checker = fork(program, [String(timeLimit), folder, ...names], {
    execArgv: ["--import=tsx", "--max-old-space-size=1024"],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    killSignal: "SIGKILL",
    signal,
  });

  const finished: Result[][] = [];
  let results: Result[] = [];
  let running: string | undefined;
  let errors = "";
  checker.stderr!.on("data", (chunk) => {
    errors = (errors + chunk).slice(-10_000);
  });
  checker.on("message", (progress: Progress) => {
    if ("begins" in progress) running = progress.begins;
    else if ("result" in progress) results.push(progress.result);
    else {
      finished.push(results);
      [results, running] = [[], undefined];
    }
  });
  const [code] = await once(checker, "close");

  if (running !== undefined) {
    const earlier = results.filter(({ title }) => title !== running);
    return [...finished, [...earlier, { title: running, problem: whyStopped(code, errors, timeLimit) }]];
  }
  if (finished.length === 0) throw new Error(`The checks of ${names[0]} could not start.\n${errors}`);
  return finished;
}

/** The results of each exercise that has been started. One process checks them all, unless one of them ends it. */
export async function checkAttempts(names: string[], options: CheckOptions = {}): Promise<Map<string, Result[]>> {
  const waiting = names.filter((name) => existsSync(fileOf(name, options.folder)));
  const checked = new Map<string, Result[]>();
  while (waiting.length > 0) {
    for (const results of await runChecker(waiting, options)) checked.set(waiting.shift()!, results);
  }
  return checked;
}

/** The reader's stage for each name, if it passes its contract. It never throws for a fault of theirs. */
export async function loadAttempts(names: string[], folder = MINE): Promise<Map<string, Attempt>> {
  const checked = await checkAttempts(names, { folder });
  const attempts = new Map<string, Attempt>();
  for (const name of names) {
    const status = statusOf(checked.get(name));
    attempts.set(name, status === "passes" ? { status, stage: await stageIn(fileOf(name, folder)) } : { status });
  }
  return attempts;
}
