// The program that attempt.ts starts, to run a reader's code where a loop or a crash can do no harm.
//   checker.ts SECONDS FOLDER NAME...
import { join } from "node:path";
import { format } from "node:util";
import { Worker } from "node:worker_threads";
import type { Progress } from "./attempt.ts";
import { asError, failureOf, stageIn } from "./check.ts";
import { loadExercise } from "./exercise.ts";
import { explain, explainThrow, isFromProperty } from "./explain.ts";

const MOST_PRINTED = 12;

const [seconds, folder, ...names] = process.argv.slice(2) as [string, string, ...string[]];

// Waits until it is sent, because the next thing to run may never yield.
const send = (progress: Progress): Promise<unknown> => new Promise((sent) => process.send!(progress, sent));

// A check calls the stage many times, and stops at the call that fails. So the last lines are those that matter.
let printed: string[] = [];
for (const method of ["log", "info", "debug", "warn", "error"] as const) {
  console[method] = (...values) => {
    printed = [...printed, ...format(...values).split("\n")].slice(-MOST_PRINTED);
  };
}

const watchdog = new Worker(new URL("./watchdog.js", import.meta.url), { execArgv: [] });
// So that a promise which never settles ends this process at once.
watchdog.unref();

async function timed<T>(title: string, run: () => Promise<T>): Promise<T> {
  await send({ begins: title });
  printed = [];
  watchdog.postMessage(Number(seconds));
  try {
    return await run();
  } finally {
    watchdog.postMessage(undefined);
  }
}

async function checkFile(name: string): Promise<void> {
  const file = join(folder, `${name}.ts`);
  const { contract } = await loadExercise(name);

  const title = "the file loads";
  const stage = await timed(title, () => stageIn(file).catch(asError));
  if (typeof stage !== "function") {
    const problem =
      stage instanceof Error ? explainThrow(stage, file) : `${file} must keep its \`export default function\`.`;
    await send({ result: { title, problem, printed } });
    return;
  }

  for (const [title, test] of Object.entries(contract)) {
    const failure = await timed(title, () => failureOf(test, stage));
    const details = failure && { problem: explain(failure, file), fromProperty: isFromProperty(failure), printed };
    await send({ result: { title, ...details } });
  }
}

for (const name of names) {
  await checkFile(name);
  await send({ finished: name });
}
// The reader's code may have left a timer running.
process.exit(0);
