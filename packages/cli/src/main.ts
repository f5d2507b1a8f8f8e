#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../../package.json";
import { evalCommand } from "./commands/eval.ts";
import { exportCommand } from "./commands/export.ts";
import { forgetCommand } from "./commands/forget.ts";
import { importCommand } from "./commands/import.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { packCommand } from "./commands/pack.ts";
import { recallCommand } from "./commands/recall.ts";
import { reindexCommand } from "./commands/reindex.ts";
import { statsCommand } from "./commands/stats.ts";
import { stopProgress } from "./progress.ts";
import { note } from "./terminal.ts";

function fail(error: unknown): void {
  stopProgress();
  const message = error instanceof Error ? error.message : String(error);
  // The pipeline names the field at fault as a program would, and here it was typed as a flag.
  note(`error: ${message.replace(/^options\.(?:filter\.)?(user|session|speaker|metadata)(?:\[\d+\])?/, "--$1")}`);
  if (process.env.MEMLAB_DEBUG) console.error(error);
  process.exitCode = 1;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

const program = new Command("memlab").description(description).version(version);
program.addCommand(importCommand());
program.addCommand(recallCommand());
program.addCommand(packCommand());
program.addCommand(exportCommand());
program.addCommand(forgetCommand());
program.addCommand(statsCommand());
program.addCommand(reindexCommand());
program.addCommand(mcpCommand());
program.addCommand(evalCommand());

await program.parseAsync().catch(fail).finally(stopProgress);
