import { Command } from "commander";
import { reserveStdout } from "../mcp/reserve-stdout.ts";
import { withMemory } from "../open.ts";
import { alsoOption, budgetOption, type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";

export const mcpCommand = (): Command =>
  withModelOptions(withUserOptions(new Command("mcp")))
    .description("serve one user's memory to an MCP client, over standard input and output")
    .addOption(alsoOption())
    .addOption(budgetOption("the budget of a recall that names none"))
    .action(async ({ user, also, budget }: UserFlags & { also?: string[]; budget: number }, command: Command) => {
      // Before any dependency is loaded, since loading is when they tend to log.
      const output = reserveStdout();
      const { serve } = await import("../mcp/serve.ts");
      const setup = await setupFor(command);
      const settings = { user, also, budget, timeZone: setup.timeZone };
      await withMemory(setup, { create: "at-once" }, (opened) => serve(opened, settings, output));
    });
