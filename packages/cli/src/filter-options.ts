import type { Filter } from "@agent-memlab/pipeline";
import { type Command, InvalidArgumentError } from "commander";
import { repeated } from "./options.ts";

export type Metadata = NonNullable<Filter["metadata"]>;

export type FilterFlags = {
  session?: string[];
  speaker?: string[];
  key?: string[];
  from?: string;
  to?: string;
  metadata?: Metadata;
};

/** `stars=5` means the number and `stars="5"` the text. What is not JSON is text. */
export function metadataField(pair: string, earlier: Metadata = {}): Metadata {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError("Give name=value, such as topic=work.");
  try {
    return { ...earlier, [name]: JSON.parse(value) };
  } catch {
    return { ...earlier, [name]: value };
  }
}

export const withFilterOptions = (command: Command): Command =>
  command
    .optionsGroup("Filters:")
    .option("--session <name>", "only this session (repeatable)", repeated)
    .option("--speaker <name>", "only this speaker (repeatable)", repeated)
    .option("--key <key>", "only the values of this key (repeatable)", repeated)
    .option("--from <time>", "only from this time on")
    .option("--to <time>", "only before this time")
    .option("--metadata <name=value>", "only with this metadata (repeatable)", metadataField);

/** Reads a time as `import` would read it in a file. */
export async function timeFrom(
  value: string | undefined,
  flag: string,
  timeZone: string | undefined,
): Promise<string | undefined> {
  if (value === undefined) return undefined;
  const { readDate } = await import("@agent-memlab/ingest");
  return readDate(value, flag, timeZone);
}

export async function filterFrom(
  { session, speaker, key, from, to, metadata }: FilterFlags,
  timeZone: string | undefined,
): Promise<Filter> {
  return {
    session,
    speaker,
    key,
    metadata,
    from: await timeFrom(from, "--from", timeZone),
    to: await timeFrom(to, "--to", timeZone),
  };
}
