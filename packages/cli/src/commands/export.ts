import { Command } from "commander";
import { type FilterFlags, filterFrom, withFilterOptions } from "../filter-options.ts";
import { withMemory } from "../open.ts";
import { type UserFlags, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { counted, note, printJson } from "../terminal.ts";
import { unknownUser } from "../unknown-user.ts";

async function exportMemories(flags: UserFlags & FilterFlags, command: Command): Promise<void> {
  const { user } = flags;
  const setup = await setupFor(command);
  const filter = await filterFrom(flags, setup.timeZone);
  await withMemory({ ...setup, keywordOnly: true }, {}, async ({ memory }) => {
    let count = 0;
    for await (const line of memory.export({ user, filter })) {
      await printJson(line);
      if ("text" in line) count++;
    }
    note((await unknownUser(memory, user)) ?? `Exported ${counted(count, "memory", "memories")}.`);
  });
}

export const exportCommand = (): Command =>
  withFilterOptions(
    withUserOptions(new Command("export")).description(
      "print a user's memories as JSON Lines, which import reads back",
    ),
  ).action(exportMemories);
