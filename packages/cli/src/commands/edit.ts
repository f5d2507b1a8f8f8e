import type { Patch } from "@agent-memlab/pipeline";
import { Command, InvalidArgumentError } from "commander";
import { embedStored } from "../embed-stored.ts";
import { type FieldFlags, fieldsFrom, withFieldOptions } from "../field-options.ts";
import { withMemory } from "../open.ts";
import { type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { printJson } from "../terminal.ts";

type Flags = UserFlags & FieldFlags & { text?: string; clear?: string[]; json?: boolean };

/** By the name of its flag. */
const CLEARABLE = {
  key: "key",
  pin: "pinned",
  at: "at",
  expires: "expiresAt",
  speaker: "speaker",
  session: "session",
} as const;
const NAMES = `${Object.keys(CLEARABLE).join(", ")}, metadata or metadata.NAME`;

function clearable(name: string, earlier: string[] = []): string[] {
  if (!Object.hasOwn(CLEARABLE, name) && !/^metadata(\..+)?$/s.test(name))
    throw new InvalidArgumentError(`Give ${NAMES}.`);
  return [...earlier, name];
}

/** A patch replaces the whole of the metadata, and the flags name single fields of it. */
function editedMetadata(old: object | undefined, { metadata, clear = [] }: Flags): Patch["metadata"] {
  if (!metadata && !clear.some((name) => name.startsWith("metadata"))) return undefined;
  const kept = Object.entries(old ?? {}).filter(
    ([name]) => !clear.includes("metadata") && !clear.includes(`metadata.${name}`),
  );
  return kept.length > 0 || metadata ? { ...Object.fromEntries(kept), ...metadata } : null;
}

async function edit(id: string, flags: Flags, command: Command): Promise<void> {
  const { user, text, clear = [] } = flags;
  const setup = await setupFor(command);
  const patch: Patch = { ...(await fieldsFrom(flags, setup.timeZone)), text };
  if (clear.length === 0 && Object.values(patch).every((value) => value === undefined)) {
    command.error("error: Say what to change, with --text, --clear or the flag of a field.");
  }
  for (const [flag, field] of Object.entries(CLEARABLE).filter(([flag]) => clear.includes(flag))) {
    if (patch[field] !== undefined) command.error(`error: Give --${flag} or --clear ${flag}, and not both.`);
    patch[field] = null;
  }
  const { printListing } = await import("../listing.ts");

  await withMemory(setup, {}, async ({ memory, byKeyword }) => {
    const metadata = editedMetadata((await memory.get(id, { user }))?.metadata, flags);
    const edited = await byKeyword.update(id, { ...patch, metadata }, { user });
    await (flags.json ? printJson(edited) : printListing(memory, [edited], { user, timeZone: setup.timeZone }));
    await embedStored(memory, user);
  });
}

export const editCommand = (): Command =>
  withFieldOptions(
    withModelOptions(withUserOptions(new Command("edit")))
      .description("change one memory in place, and print it")
      .argument("<id>", "as memlab list shows it")
      .option("--json", "print the memory as JSON"),
  )
    .option("--text <text>", "the new text; the old one is erased")
    .option("--clear <field>", `remove ${NAMES} (repeatable)`, clearable)
    .action(edit);
