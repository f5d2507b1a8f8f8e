import type { Memory } from "@agent-memlab/core";
import type { Filter, Memlab } from "@agent-memlab/pipeline";
import { Command, Option } from "commander";
import { type FilterFlags, filterFrom, withFilterOptions } from "../filter-options.ts";
import { withMemory } from "../open.ts";
import { positiveNumber, type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { counted, note, printJson, shellWord } from "../terminal.ts";
import { unknownUser } from "../unknown-user.ts";

type Flags = UserFlags &
  FilterFlags & { about?: string; order: "newest" | "stored"; limit?: number; cursor?: string; json?: boolean };

type Page = { memories: Memory[]; cursor?: string };

const PAGE = 50;

/** All of them unless there is a limit, because a subject is mostly listed to see what forgetting it would take. */
async function about(memory: Memlab, subject: string, { user, order, limit }: Flags, filter: Filter): Promise<Page> {
  const { timeOf } = await import("@agent-memlab/core");
  const found = await memory.find(subject, { user, filter });
  if (order === "newest") found.reverse().sort((a, b) => timeOf(b) - timeOf(a));
  if (limit && found.length > limit) note(`Showing ${limit} of ${counted(found.length, "memory", "memories")}.`);
  return { memories: found.slice(0, limit) };
}

async function list(flags: Flags, command: Command): Promise<void> {
  const { user, about: subject, order, limit = PAGE } = flags;
  const setup = await setupFor(command);
  const filter = await filterFrom(flags, setup.timeZone);
  const { supersededAmong } = await import("@agent-memlab/adapters");
  const { printListing } = await import("../listing.ts");

  await withMemory(subject === undefined ? { ...setup, keywordOnly: true } : setup, {}, async ({ memory }) => {
    const { memories, cursor } =
      subject === undefined
        ? await memory.list({ user, filter, order, limit, cursor: flags.cursor })
        : await about(memory, subject, flags, filter);
    // Beside the memories, because `import` reads this and would take a field of theirs for metadata.
    if (flags.json)
      await printJson({ memories, superseded: [...(await supersededAmong(memory, user, memories))], cursor });
    else await printListing(memory, memories, { user, timeZone: setup.timeZone });

    if (memories.length === 0) note((await unknownUser(memory, user)) ?? "No memory of this user matches.");
    else if (cursor && !flags.json) note(`There are more. Raise --limit, or add --cursor=${shellWord(cursor)}`);
  });
}

export const listCommand = (): Command =>
  withFilterOptions(
    withModelOptions(withUserOptions(new Command("list")))
      .description("show a user's memories with their ids")
      .option("--about <subject>", "only what is about this subject")
      .addOption(
        new Option("--order <order>", "back in time, or as first stored")
          .choices(["newest", "stored"])
          .default("newest"),
      )
      .option("--limit <count>", `the most to show (default: ${PAGE}, or all with --about)`, positiveNumber)
      .addOption(new Option("--cursor <cursor>", "carry on from an earlier list").conflicts("about"))
      .option("--json", "print whole memories as JSON"),
  ).action(list);
