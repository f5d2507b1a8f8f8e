import { isDeepStrictEqual } from "node:util";
import type { Memory, NamedDraft, Written } from "@agent-memlab/core";
import { memoryConflict } from "./errors.ts";

/** The memory that a draft becomes. Its fields are always in this order, whoever wrote the draft. */
export function toMemory(draft: NamedDraft, now: string): Memory {
  const { id, text, speaker, at, session, key, pinned, metadata, expiresAt, sources, corrected } = draft;
  const { storedAt = now } = draft;
  return { id, text, speaker, at, session, key, pinned, metadata, expiresAt, sources, corrected, storedAt };
}

/** Whether vectors made for one are right for the other. */
export const embedsAlike = (a: NamedDraft, b: NamedDraft): boolean => a.text === b.text && a.speaker === b.speaker;

/** Whether every field of a memory but `storedAt` is equal in the two. */
export const saysTheSame = (a: NamedDraft, b: NamedDraft): boolean =>
  isDeepStrictEqual(toMemory({ ...a, storedAt: "" }, ""), toMemory({ ...b, storedAt: "" }, ""));

export const expiryOf = ({ expiresAt }: Memory): number | undefined =>
  expiresAt === undefined ? undefined : Date.parse(expiresAt);

export const hasExpired = (memory: Memory, now: number): boolean => (expiryOf(memory) ?? Infinity) <= now;

export function count(written: Written, outcome: keyof Written): void {
  written[outcome] = (written[outcome] ?? 0) + 1;
}

/** For `Write.expected`. */
export function checkUnchanged(expected: Memory, stored: Memory | undefined): void {
  if (!stored || !saysTheSame(expected, stored)) throw memoryConflict();
}
