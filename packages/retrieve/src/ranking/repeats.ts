import { byScore, type Entry, type Hit, isUtc, localDate, type Memory } from "@agent-memlab/core";
import { traitsOf } from "./traits.ts";

/** Enough to put a repeat behind every memory that says something else. */
const REPEAT_PENALTY = -30;

const wordingOf = (memory: Memory): string => traitsOf(memory).wording;

/** A "Yes" means something else each time it is said. */
const isFact = (memory: Memory): boolean => memory.session === undefined || traitsOf(memory).terms.size > 1;

const dateOf = (memory: Memory, timeZone: string | undefined): string | undefined =>
  isUtc(timeZone) ? memory.at?.slice(0, 10) : memory.at && localDate(traitsOf(memory).time, timeZone);

/** Equal for two memories that a context would show as the same line under the same date. */
export const lineIdentity = (memory: Memory, timeZone?: string): string =>
  isFact(memory) ? `${dateOf(memory, timeZone)} ${wordingOf(memory)}` : memory.id;

export const isFlooded = (seeds: readonly Entry[], depth: number): boolean =>
  seeds.length >= depth && new Set(seeds.map(({ memory }) => wordingOf(memory))).size < depth / 2;

/**
 * Of the hits that say the same thing, the best keeps its place, and so does the latest, which may undo what was said
 * in between. The others get only room that nothing else wants.
 */
export function demoteRepeats(hits: Hit[]): Hit[] {
  const keepers = new Map<string, { best: Hit; latest: Hit }>();
  const timeOf = (hit: Hit): number => traitsOf(hit.memory).time;
  for (const hit of hits.sort(byScore)) {
    const wording = wordingOf(hit.memory);
    const keeper = keepers.get(wording);
    if (!keeper) keepers.set(wording, { best: hit, latest: hit });
    else if (timeOf(hit) > timeOf(keeper.latest)) keeper.latest = hit;
  }
  if (keepers.size === hits.length) return hits;

  for (const hit of hits) {
    const { best, latest } = keepers.get(wordingOf(hit.memory))!;
    if (hit === best || hit === latest || !isFact(hit.memory)) continue;
    hit.score += REPEAT_PENALTY;
    if (hit.signals) hit.signals.repeat = REPEAT_PENALTY;
  }
  return hits.sort(byScore);
}
