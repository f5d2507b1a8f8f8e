import { supersededAmong } from "@agent-memlab/adapters";
import { type Memory, timeOf, toWallTime } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";
import { oneLine, print, shellWord } from "./terminal.ts";

const TEXT_LENGTH = 300;

const localTime = (time: number, timeZone: string | undefined): string =>
  new Date(toWallTime(time, timeZone)).toISOString().slice(0, 16).replace("T", " ");

/** Only ids start in the first column, and each text is on one line, so that no memory can pose as another. */
function describe(memory: Memory, isSuperseded: boolean, timeZone: string | undefined): string {
  const { id, text, speaker, session, key, pinned, expiresAt, sources = [], corrected } = memory;
  const marks = [
    session !== undefined && `session ${shellWord(session)}`,
    key !== undefined && `key ${shellWord(key)}`,
    isSuperseded && "superseded",
    pinned && "pinned",
    corrected && "corrected",
    expiresAt && `expires ${localTime(Date.parse(expiresAt), timeZone)}`,
  ];
  return [
    [shellWord(id), localTime(timeOf(memory), timeZone), ...marks.filter(Boolean)].join("  "),
    `  ${oneLine(speaker ? `${speaker}: ${text}` : text, TEXT_LENGTH)}`,
    ...sources.map(({ id, quote }) => `    learnt from ${shellWord(id)}: "${oneLine(quote, TEXT_LENGTH)}"`),
  ].join("\n");
}

/** Prints a user's memories for a person to read. */
export async function printListing(
  memory: Memlab,
  memories: readonly Memory[],
  { user, timeZone }: { user: string; timeZone?: string },
): Promise<void> {
  const superseded = await supersededAmong(memory, user, memories);
  for (const one of memories) await print(describe(one, superseded.has(one.id), timeZone));
}
