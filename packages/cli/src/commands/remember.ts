import { Command } from "commander";
import { embedStored } from "../embed-stored.ts";
import { type FieldFlags, fieldsFrom, withFieldOptions } from "../field-options.ts";
import { withMemory } from "../open.ts";
import { type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { print, printJson, shellWord } from "../terminal.ts";

async function run(
  words: string[],
  flags: UserFlags & FieldFlags & { json?: boolean },
  command: Command,
): Promise<void> {
  const text = words.join(" ");
  if (text.trim() === "") command.error("error: The text is empty. Say what to remember.");
  const { user } = flags;
  const setup = await setupFor(command);
  const fields = await fieldsFrom(flags, setup.timeZone);
  const { remember } = await import("@agent-memlab/adapters");

  await withMemory(setup, { create: "on-use" }, async ({ memory, byKeyword }) => {
    const id = await remember({ ...fields, text }, { memory: byKeyword, user });
    await (flags.json ? printJson({ id }) : print(shellWord(id)));
    await embedStored(memory, user);
  });
}

export const rememberCommand = (): Command =>
  withFieldOptions(
    withModelOptions(withUserOptions(new Command("remember")))
      .description("store one memory, and print its id")
      .argument("<text...>", "what to remember")
      .option("--json", "print the id as JSON"),
  ).action(run);
