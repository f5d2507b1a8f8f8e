// What the contracts of fusion and the merge share.
import type { Hit, Item, Merge } from "@agent-memlab/core";
import { arrayFrom } from "../../core/test/example.ts";

export type Lists = Hit<Item>[][];

/** Every memory has the same text, and is a new object in each list, so only its id tells it from another. */
export const list = (query: string, scores: Record<string, number>): Hit<Item>[] =>
  Object.entries(scores).map(([id, score]) => ({ memory: { id, text: "a note" }, query, score }));

export const longList = (query: string, length: number, prefix = "m"): Hit<Item>[] =>
  list(query, Object.fromEntries(Array.from({ length }, (_, n) => [`${prefix}${n}`, length - n])));

export const ids = (hits: readonly Hit<Item>[]): string[] => hits.map((hit) => hit.memory.id);

export function described(lists: Lists): string {
  const rows = lists.slice(0, 6).map((hits) => {
    const scores = hits.slice(0, 8).map(({ memory, score }) => `${memory.id}: ${score}`);
    if (hits.length > scores.length) scores.push(`and ${hits.length - scores.length} more`);
    return hits.length === 0 ? "an empty list" : `for "${hits[0]!.query}", ${scores.join(", ")}`;
  });
  const count = lists.length === 1 ? "1 list" : `${lists.length} lists`;
  return [`${count} of id: score, where every text is the same`, ...rows].join("\n");
}

export const joined = (join: Merge<Item>, lists: Lists): readonly Hit<Item>[] =>
  arrayFrom(join(structuredClone(lists)), described(lists), "hits", (hit) => hit.memory?.id !== undefined);
