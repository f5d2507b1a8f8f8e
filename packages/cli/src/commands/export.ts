import { Command } from "commander";
import { type FilterFlags, filterFrom, withFilterOptions } from "../filter-options.ts";
import { withMemory } from "../open.ts";
import { dbOption, type StoreFlags, type UserFlags, userOption } from "../options.ts";
import { counted, note, printJson } from "../terminal.ts";
import { unknownUser } from "../why-empty.ts";

async function exportMemories(flags: StoreFlags & UserFlags & FilterFlags): Promise<void> {
  const { db, user } = flags;
  const filter = await filterFrom(flags);
  await withMemory({ db, keywordOnly: true }, {}, async ({ memory }) => {
    let count = 0;
    let cursor: string | undefined;
    do {
      const page = await memory.list({ user, filter, cursor, limit: 500 });
      for (const one of page.memories) await printJson(one);
      count += page.memories.length;
      cursor = page.cursor;
    } while (cursor !== undefined);
    note((await unknownUser(memory, user)) ?? `Exported ${counted(count, "memory", "memories")}.`);
  });
}

export const exportCommand = (): Command =>
  withFilterOptions(
    new Command("export")
      .description("print a user's memories as JSON Lines, which import reads back")
      .addOption(dbOption())
      .addOption(userOption()),
  ).action(exportMemories);
