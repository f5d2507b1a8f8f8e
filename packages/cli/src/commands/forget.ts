import type { Filter, Memlab } from "@agent-memlab/pipeline";
import { Command } from "commander";
import { type FilterFlags, filterFrom, withFilterOptions } from "../filter-options.ts";
import { withMemory } from "../open.ts";
import { type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { counted, note, print, printJson } from "../terminal.ts";
import { unknownUser } from "../unknown-user.ts";

type Flags = UserFlags & FilterFlags & { id?: string[]; about?: string; all?: true; yes?: true; json?: boolean };

type Choice = { ids: string[] } | { all: true } | { filter: Filter };

const noMatch = async (memory: Memlab, user: string): Promise<void> =>
  note((await unknownUser(memory, user)) ?? "No memory of this user matches.");

async function erase(memory: Memlab, choice: Choice, { user, json }: Flags): Promise<void> {
  const forgotten = await memory.forget({ user, ...choice });
  await (json ? printJson({ forgotten }) : print(`Forgot ${counted(forgotten, "memory", "memories")}.`));
  if (forgotten === 0) await noMatch(memory, user);
}

async function forget(flags: Flags, command: Command): Promise<void> {
  const { user, id: ids, about, all } = flags;
  const setup = await setupFor(command);
  const filter = await filterFrom(flags, setup.timeZone);
  const isNarrowed = about !== undefined || Object.values(filter).some((condition) => condition !== undefined);
  if ([ids, all, isNarrowed].filter(Boolean).length !== 1) {
    command.error(
      "error: Say what to forget with exactly one of --id, --all, and --about or filters such as --key and --session.",
    );
  }
  if (about === undefined) {
    const choice = ids ? { ids } : all ? { all } : { filter };
    return withMemory({ ...setup, keywordOnly: true }, {}, ({ memory }) => erase(memory, choice, flags));
  }

  const { printListing } = await import("../listing.ts");
  await withMemory(setup, {}, async ({ memory }) => {
    const memories = await memory.find(about, { user, filter });
    if (flags.yes) return erase(memory, { ids: memories.map(({ id }) => id) }, flags);
    await (flags.json
      ? printJson({ forgotten: 0, memories })
      : printListing(memory, memories, { user, timeZone: setup.timeZone }));
    if (memories.length === 0) await noMatch(memory, user);
    else note(`Nothing is erased yet. Add --yes to erase ${counted(memories.length, "memory", "memories")}.`);
  });
}

export const forgetCommand = (): Command =>
  withFilterOptions(
    withModelOptions(withUserOptions(new Command("forget")))
      .description("erase some or all of a user's memories, for good")
      .option("--id <ids...>", "these memories")
      .option("--about <subject>", "show all that is about this subject, and erase it with --yes")
      .option("--yes", "erase what --about finds")
      .option("--all", "everything of this user")
      .option("--json", "print the count as JSON"),
  ).action(forget);
