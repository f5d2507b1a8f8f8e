import { digest, type Embedder, type MemlabError, type Memory, memoise } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";

const REST_MS = 10 * 60_000;
const MOST_REMEMBERED = 10_000;
const MOST_NAMED = 5;

export type Refusal = { memory: Memory; error: MemlabError };

/**
 * How often an embedder has lately refused a memory. No store keeps this, so a text that was blamed for a passing
 * fault still gets its vectors in the end.
 */
const countsFor = memoise((_: Embedder) => new LRUCache<string, number>({ maxSize: MOST_REMEMBERED, ttl: REST_MS }));

const keyOf = ({ speaker, text }: Memory): string => digest(JSON.stringify([speaker, text]));

export function countRefusal(embedder: Embedder, memory: Memory): void {
  const [counts, key] = [countsFor(embedder), keyOf(memory)];
  counts.set(key, (counts.get(key) ?? 0) + 1, { size: 1 });
}

/** After two refusals a memory is left out for a while, so that the user's every call does not pay to find it again. */
export function keepsRefusing(embedder: Embedder, memory: Memory): boolean {
  const counts = countsFor(embedder);
  return counts.size > 0 && (counts.get(keyOf(memory)) ?? 0) >= 2;
}

export const clearRefusals = (embedder: Embedder): void => countsFor(embedder).clear();

export function warnOfRefusals(refusals: readonly Refusal[]): void {
  if (refusals.length === 0) return;
  const ids = refusals.slice(0, MOST_NAMED).map(({ memory }) => JSON.stringify(memory.id));
  const more = refusals.length > MOST_NAMED ? ` and ${refusals.length - MOST_NAMED} more` : "";
  process.emitWarning(
    `The embedder refused text of ${ids.join(", ")}${more}. That text is stored, and is found by keyword only.`,
    { code: "MEMLAB_TEXT_REFUSED", detail: refusals[0]!.error.message },
  );
}
