import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Draft, NamedDraft } from "./memory.ts";

export const toDigest = (hash: Uint8Array): string => bytesToHex(hash.subarray(0, 10));

/** Eighty bits of SHA-256. Stored ids are made from it, so it can never change. */
export const digest = (text: string): string => toDigest(sha256(text));

/**
 * Names drafts by their content, so that the same add or import twice stores nothing new.
 * Each namer numbers the repeats that it sees, so "Yes" said twice in one batch is two memories.
 */
export function draftNamer(): (draft: Draft) => NamedDraft {
  const seen = new Map<string, number>();
  return (draft) => {
    if (draft.id !== undefined) return { ...draft, id: draft.id };
    const content = digest(
      JSON.stringify([draft.text, draft.speaker, draft.at, draft.session, draft.key, draft.metadata]),
    );
    const occurrence = (seen.get(content) ?? 0) + 1;
    seen.set(content, occurrence);
    return { ...draft, id: occurrence === 1 ? content : `${content}-${occurrence}` };
  };
}
