import { Command } from "commander";
import { withMemory } from "../open.ts";
import { budgetOption, type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { note, print, printJson } from "../terminal.ts";
import { unknownUser } from "../unknown-user.ts";

type Flags = UserFlags & { budget: number; json?: boolean };

async function profile({ user, budget, json }: Flags, command: Command): Promise<void> {
  const { whyEmpty } = await import("@agent-memlab/adapters");
  await withMemory(await setupFor(command), {}, async ({ memory }) => {
    const context = await memory.profile({ user, budget });
    if (json) await printJson(context);
    // `print` puts the last newline back.
    else if (context.text !== "") await print(context.text.replace(/\n$/, ""));

    if (context.kept.length > 0) return;
    if (context.dropped.length > 0) note(whyEmpty(context, budget));
    else note((await unknownUser(memory, user)) ?? "No memory says who this user is, or gives a standing instruction.");
  });
}

export const profileCommand = (): Command =>
  withModelOptions(withUserOptions(new Command("profile")))
    .description("print a user's standing instructions, and who they are now, within a token budget")
    .addOption(budgetOption("the most o200k tokens that the profile may take"))
    .option("--json", "print the profile, its hits and its drops as JSON")
    .action(profile);
