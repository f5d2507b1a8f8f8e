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
  type UserFlags,
  userOption,
} from "../options.ts";

export const mcpCommand = (): Command =>
  new Command("mcp")
    .description("serve one user's memory to an MCP client, over standard input and output")
    .addOption(dbOption())
    .addOption(schemaOption())
    .addOption(userOption())
    .addOption(budgetOption("the budget of a recall that names none"))
    .addOption(keywordOnlyOption())
    .addOption(modelFolderOption())
    .action(async (flags: StoreFlags & UserFlags & ModelFlags & { budget: number }) => {
      // Before any dependency is loaded, since loading is when they tend to log.
      const output = reserveStdout();
      const { serve } = await import("../mcp/serve.ts");
      await withMemory(flags, { create: true }, (opened) => serve(opened, flags, output));
    });
