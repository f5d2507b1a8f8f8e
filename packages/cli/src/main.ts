#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../../package.json";
import { stopProgress } from "./progress.ts";
import { note } from "./terminal.ts";

function fail(error: unknown): void {
  stopProgress();
  note(`error: ${error instanceof Error ? error.message : error}`);
  if (process.env.MEMLAB_DEBUG) console.error(error);
  process.exitCode = 1;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

const program = new Command("memlab").description(description).version(version);

await program.parseAsync().catch(fail).finally(stopProgress);
