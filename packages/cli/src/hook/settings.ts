import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { shellWord } from "../terminal.ts";

/** Claude Code runs a hook in each project's folder, so these must be whole paths. */
const PATHS = ["db", "config", "modelFolder"];

function flagsOf(command: Command): string[] {
  return command.options.flatMap((option) => {
    const name = option.attributeName();
    const value = command.getOptionValue(name);
    if (name === "settings" || !value || command.getOptionValueSource(name) === "default") return [];
    // A URL may hold a password, and other users of a machine can see a command's arguments.
    if (command.getOptionValueSource(name) === "env" && String(value).includes("://")) return [];
    if (value === true) return [option.long!];
    const isPath = name === "model" ? existsSync(value) : PATHS.includes(name) && !value.includes("://");
    return [option.long!, shellWord(isPath ? resolve(value) : String(value))];
  });
}

/** The `hooks` of Claude Code's settings.json, which run this copy of memlab with the flags of this command. */
export function settingsFor(command: Command): object {
  const program = [process.execPath, ...process.execArgv, realpathSync(process.argv[1]!)].map(shellWord);
  const hook = { type: "command", command: [...program, "hook", ...flagsOf(command)].join(" ") };
  const on = (settings: object): object[] => [{ hooks: [{ ...hook, ...settings }] }];
  return {
    hooks: {
      SessionStart: on({ timeout: 15 }),
      UserPromptSubmit: on({ timeout: 15 }),
      Stop: on({ async: true }),
      PreCompact: on({ async: true }),
      SessionEnd: on({ timeout: 15 }),
    },
  };
}
