import { Command } from "commander";
import { type FilterFlags, filterFrom, withFilterOptions } from "../filter-options.ts";
import { withMemory } from "../open.ts";
import {
  dbOption,
  type StoreFlags,
  schemaOption,
  timeZoneFrom,
  timeZoneOption,
  type UserFlags,
  userOption,
  type ZoneFlags,
} from "../options.ts";
import { counted, note, printJson } from "../terminal.ts";
import { unknownUser } from "../why-empty.ts";

async function exportMemories(flags: StoreFlags & UserFlags & ZoneFlags & FilterFlags): Promise<void> {
  const { user } = flags;
  const filter = await filterFrom(flags, await timeZoneFrom(flags));
  const { exportLines } = await import("@agent-memlab/pipeline");
  await withMemory({ ...flags, keywordOnly: true }, {}, async ({ memory, store }) => {
    let count = 0;
    for await (const line of exportLines(store, { user, filter })) {
      await printJson(line);
      if ("text" in line) count++;
    }
    note((await unknownUser(memory, user)) ?? `Exported ${counted(count, "memory", "memories")}.`);
  });
}

export const exportCommand = (): Command =>
  withFilterOptions(
    new Command("export")
      .description("print a user's memories as JSON Lines, which import reads back")
      .addOption(dbOption())
      .addOption(schemaOption())
      .addOption(userOption())
      .addOption(timeZoneOption()),
  ).action(exportMemories);
