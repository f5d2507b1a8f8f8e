import { Command } from "commander";
import { reserveStdout } from "../mcp/reserve-stdout.ts";
import { withMemory } from "../open.ts";
import {
  budgetOption,
  dbOption,
  keywordOnlyOption,
  type ModelFlags,
  modelFolderOption,
  type StoreFlags,
  schemaOption,
  timeZoneFrom,
  timeZoneOption,
  type UserFlags,
  userOption,
  type ZoneFlags,
} from "../options.ts";

export const mcpCommand = (): Command =>
  new Command("mcp")
    .description("serve one user's memory to an MCP client, over standard input and output")
    .addOption(dbOption())
    .addOption(schemaOption())
    .addOption(userOption())
    .addOption(timeZoneOption())
    .addOption(budgetOption("the budget of a recall that names none"))
    .addOption(keywordOnlyOption())
    .addOption(modelFolderOption())
    .action(async (flags: StoreFlags & UserFlags & ModelFlags & ZoneFlags & { budget: number }) => {
      // Before any dependency is loaded, since loading is when they tend to log.
      const output = reserveStdout();
      const { serve } = await import("../mcp/serve.ts");
      const timeZone = await timeZoneFrom(flags);
      await withMemory(flags, { create: true, timeZone }, (opened) => serve(opened, { ...flags, timeZone }, output));
    });
