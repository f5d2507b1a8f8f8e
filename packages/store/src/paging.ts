import { MemlabError, type Memory, type Ref } from "@agent-memlab/core";

export type Page = { memories: Memory[]; cursor?: string };

/** A cursor is the last ref of the page before, so it survives writes between pages. */
export function refBefore(cursor: string | undefined): Ref {
  if (cursor === undefined) return 0;
  if (/^\d{1,9}$/.test(cursor)) return Number(cursor);
  const message = "cursor is not one that list returned. Pass it back unchanged, or leave it out for the first page.";
  throw new MemlabError("INVALID_INPUT", message, { field: "cursor" });
}

/** `found` holds one more than `limit` when there is a next page. */
export function toPage(found: readonly { ref: Ref; memory: Memory }[], limit: number): Page {
  const memories = found.slice(0, limit).map(({ memory }) => memory);
  return found.length > limit ? { memories, cursor: String(found[limit - 1]!.ref) } : { memories };
}
