// The runner stores a run's input as the filter left it, and knows an item by its identity. It would lose a question
// that came back as a copy, and would keep the recalled block, the cache markers and the summary for good.
import { digest } from "@agent-memlab/core";
import { SUMMARY_HEADER } from "@agent-memlab/history";
import type { PreparedTurn } from "@agent-memlab/pipeline";
import type { AgentInputItem as Item } from "@openai/agents";
import { LRUCache } from "lru-cache";

export type Rewrites = {
  /** The items to send. Those of `input` are changed in place, which is safe: a filter is given copies. */
  apply(input: readonly Item[], turn: PreparedTurn<Item>): Item[];
  /** The items as they were before `apply`, and without those that it added. */
  undo(items: readonly Item[]): Item[];
};

/** The runner takes the `id` off some items before it stores them. */
const keyOf = (item: Item): string => digest(JSON.stringify({ ...item, id: undefined }));

const isSummary = (item: Item): boolean =>
  "content" in item && typeof item.content === "string" && item.content.startsWith(SUMMARY_HEADER);

export function trackRewrites(): Rewrites {
  const originals = new LRUCache<string, Item[]>({ max: 1000 });
  return {
    apply(input, { messages, dropped }) {
      const out = new Set(dropped.map(({ index }) => index));
      const kept = input.filter((_item, index) => !out.has(index));
      const summary = messages.length > kept.length ? messages.find(isSummary) : undefined;
      return messages.map((sent) => {
        const item = sent === summary ? undefined : kept.shift();
        if (sent === item) return sent;
        originals.set(keyOf(sent), item ? [{ ...item }] : []);
        return item ? Object.assign(item, sent) : sent;
      });
    },
    undo: (items) => items.flatMap((item) => originals.get(keyOf(item)) ?? item),
  };
}
