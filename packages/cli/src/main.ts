#!/usr/bin/env node
import { program } from "./program.ts";
import { stopProgress } from "./progress.ts";
import { note } from "./terminal.ts";

const FIELD =
  /^(?:options\.(?:filter\.)?|memory\.|patch\.)(user|also|schema|session|speaker|key|metadata|cursor)(?:\[\d+\])?(?= )/;

function fail(error: unknown): void {
  stopProgress();
  const message = error instanceof Error ? error.message : String(error);
  // The pipeline names the field at fault as a program would, and here it was typed as a flag.
  note(`error: ${message.replace(FIELD, "--$1").replace(/^subject /, "--about ")}`);
  if (process.env.MEMLAB_DEBUG) console.error(error);
  process.exitCode = 1;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

await program.parseAsync().catch(fail).finally(stopProgress);
