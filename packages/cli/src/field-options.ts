import type { NewMemory } from "@agent-memlab/core";
import type { Command } from "commander";
import { type Metadata, metadataField, timeFrom } from "./filter-options.ts";

export type FieldFlags = {
  key?: string;
  pin?: boolean;
  at?: string;
  expires?: string;
  speaker?: string;
  session?: string;
  metadata?: Metadata;
};

export const withFieldOptions = (command: Command): Command =>
  command
    .optionsGroup("Fields:")
    .option("--key <key>", "names a fact that can change; the latest memory with a key supersedes the others")
    .option("--pin", "put it in every context")
    .option("--no-pin", "do not")
    .option("--at <time>", "when it was said or became true")
    .option("--expires <time>", "when to erase it")
    .option("--speaker <name>", "who said it")
    .option("--session <name>", "the conversation that it belongs to")
    .option("--metadata <name=value>", "a field of its metadata (repeatable)", metadataField);

export async function fieldsFrom(flags: FieldFlags, timeZone: string | undefined): Promise<Omit<NewMemory, "text">> {
  const { checkExpiry } = await import("@agent-memlab/adapters");
  const { key, pin: pinned, speaker, session, metadata } = flags;
  const expiresAt = await timeFrom(flags.expires, "--expires", timeZone);
  checkExpiry(expiresAt, "--expires");
  return { key, pinned, speaker, session, metadata, expiresAt, at: await timeFrom(flags.at, "--at", timeZone) };
}
