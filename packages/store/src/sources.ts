// A fact does not outlive its sources. Every store keeps that promise by these rules.

import type { Memory, NamedDraft } from "@agent-memlab/core";
import { embedsAlike } from "./drafts.ts";

/** Whether facts that were learnt from the old version still stand on the new one. */
export const keepsFacts = (old: Memory, now: Memory): boolean =>
  embedsAlike(old, now) && old.at === now.at && old.expiresAt === now.expiresAt && !old.sources === !now.sources;

/** The memory as it may be stored, or undefined for a fact that has lost a source. A fact is no source itself. */
export function boundToSources(memory: Memory, find: (id: string) => Memory | undefined): Memory | undefined {
  if (!memory.sources) return memory;
  const expiries = [memory.expiresAt];
  for (const { id, quote } of memory.sources) {
    const source = id === memory.id ? undefined : find(id);
    if (!source?.text.includes(quote) || source.sources) return undefined;
    expiries.push(source.expiresAt);
  }
  // Sorting puts undefined last.
  return { ...memory, expiresAt: expiries.sort()[0] };
}

/**
 * The drafts, with each fact that comes before a draft of its source moved to the end. An export can hold such a fact:
 * one that gained a newer source keeps its place.
 */
export function sourcesFirst(drafts: readonly NamedDraft[]): readonly NamedDraft[] {
  if (!drafts.some(({ sources }) => sources)) return drafts;
  const lastPlaces = new Map(drafts.map(({ id }, place) => [id, place]));
  const movedIds = new Set<string>();
  const kept: NamedDraft[] = [];
  const moved: NamedDraft[] = [];
  for (const [place, draft] of drafts.entries()) {
    if (draft.sources?.some(({ id }) => (lastPlaces.get(id) ?? -1) > place)) movedIds.add(draft.id);
    // Later drafts of the same id move too, so that the last still wins.
    (movedIds.has(draft.id) ? moved : kept).push(draft);
  }
  return [...kept, ...moved];
}
