import { Command } from "commander";
import { withMemory } from "../open.ts";
import { dbOption, repeated, type StoreFlags, schemaOption, type UserFlags, userOption } from "../options.ts";
import { counted, note, print, printJson } from "../terminal.ts";
import { unknownUser } from "../why-empty.ts";

type Flags = StoreFlags & UserFlags & { id?: string[]; key?: string[]; session?: string[]; all?: true; json?: boolean };

async function forget(flags: Flags, command: Command): Promise<void> {
  const { user, id: ids, key: keys, session: sessions, all } = flags;
  if ([ids, keys, sessions, all].filter(Boolean).length !== 1) {
    command.error("error: Say what to forget with exactly one of --id, --key, --session and --all.");
  }
  const choice = ids ? { ids } : all ? { all } : { filter: { key: keys, session: sessions } };
  await withMemory({ ...flags, keywordOnly: true }, {}, async (opened) => {
    const forgotten = await opened.memory.forget({ user, ...choice });
    await (flags.json ? printJson({ forgotten }) : print(`Forgot ${counted(forgotten, "memory", "memories")}.`));
    if (forgotten === 0) note((await unknownUser(opened.memory, user)) ?? "No memory of this user matches.");
  });
}

export const forgetCommand = (): Command =>
  new Command("forget")
    .description("erase some or all of a user's memories, for good")
    .addOption(dbOption())
    .addOption(schemaOption())
    .addOption(userOption())
    .option("--id <ids...>", "these memories")
    .option("--key <key>", "every value, past and present, of this key (repeatable)", repeated)
    .option("--session <name>", "this session (repeatable)", repeated)
    .option("--all", "everything of this user")
    .option("--json", "print the count as JSON")
    .action(forget);
