import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { Command } from "commander";
import { settingsFor } from "../hook/settings.ts";
import { withMemory } from "../open.ts";
import { budgetOption, type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { logToStandardError, note, print } from "../terminal.ts";

type Flags = UserFlags & { budget: number; settings?: boolean };

/** Not `memory.db`, as for other commands: that would leave a separate memory in each project. */
const HOME_DB = ".memlab/memory.db";
const BRIEFED = ["SessionStart", "UserPromptSubmit"];
const RECORDED = ["Stop", "PreCompact", "SessionEnd"];
const DEADLINE_MS = 8000;

function giveUp(): never {
  note(`warning: The hook gave up after ${DEADLINE_MS / 1000} seconds. Another program may be writing to the store.`);
  process.exit(0);
}

async function handle({ user, budget }: Flags, command: Command): Promise<void> {
  const deadline = setTimeout(giveUp, DEADLINE_MS).unref();
  logToStandardError();
  const input = await (await import("../hook/input.ts")).readInput();
  const [isBriefed, isRecorded] = [BRIEFED, RECORDED].map((events) => events.includes(input.hook_event_name));
  if (input.agent_id || !(isBriefed || isRecorded)) return;
  // The first reading of a long transcript must be allowed to finish, and no prompt waits for it.
  if (isRecorded) clearTimeout(deadline);

  const setup = await setupFor(command);
  const atHome = join(homedir(), HOME_DB);
  const db = setup.isDbChosen ? setup.db : atHome;
  if (db === atHome) mkdirSync(dirname(db), { recursive: true, mode: 0o700 });
  await withMemory({ ...setup, db, isOffline: true }, { create: "at-once" }, async (opened) => {
    if (isRecorded) return (await import("../hook/record.ts")).record(opened, input, user);
    return (await import("../hook/brief.ts")).brief(opened, input, { user, budget });
  });
}

async function hook(flags: Flags, command: Command): Promise<void> {
  if (flags.settings) return print(JSON.stringify(settingsFor(command), null, 2));
  // The status is always 0. Any other is shown to the person as an error, and 2 would erase their prompt.
  await handle(flags, command).catch((error) => {
    note(`warning: ${error instanceof Error ? error.message : error}`);
    if (process.env.MEMLAB_DEBUG) console.error(error);
  });
}

export function hookCommand(): Command {
  const command = withModelOptions(withUserOptions(new Command("hook"), `~/${HOME_DB}`))
    .description("remember for Claude Code: run by its hooks, it records chats and adds what each prompt needs")
    .addOption(budgetOption("the most o200k tokens to add at the start of a chat, or to a prompt").default(600))
    .option("--settings", "print the settings that make Claude Code run this command");
  // A slip in the flags must not fail a prompt either.
  return command.exitOverride(() => process.exit(0)).action(hook);
}
