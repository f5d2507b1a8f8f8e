import { isDeepStrictEqual } from "node:util";
import type { Memory, Write } from "@agent-memlab/core";

type NamedDraft = Write["put"][number];

/** The memory that a draft becomes. Its fields are always in this order, whoever wrote the draft. */
export function toMemory(draft: NamedDraft, now: string): Memory {
  const { id, text, speaker, at, session, key, pinned, metadata, storedAt = now } = draft;
  return { id, text, speaker, at, session, key, pinned, metadata, storedAt };
}

/** Whether vectors made for one are right for the other. */
export const embedsAlike = (a: NamedDraft, b: NamedDraft): boolean => a.text === b.text && a.speaker === b.speaker;

export const saysTheSame = (a: NamedDraft, b: NamedDraft): boolean =>
  isDeepStrictEqual(toMemory({ ...a, storedAt: "" }, ""), toMemory({ ...b, storedAt: "" }, ""));
