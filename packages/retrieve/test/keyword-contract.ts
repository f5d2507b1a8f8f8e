import assert from "node:assert/strict";
import type { Hit, Item } from "@agent-memlab/core";
import type { Contract } from "../../core/test/contract.ts";

type Ranker = (items: Item[]) => (query: string) => Hit<Item>[];

const search = (ranker: Ranker, query: string, texts: string[]): Hit<Item>[] =>
  ranker(texts.map((text) => ({ id: text, text })))(query);
const best = (ranker: Ranker, query: string, texts: string[]): string | undefined =>
  search(ranker, query, texts)[0]?.memory.text;

export const keywordContract: Contract<Ranker> = {
  "only matches are hits, and each carries the question"(ranker) {
    const hits = search(ranker, "Tea?", ["green tea", "rye bread", "plum jam"]);
    const found = hits.map(({ memory, query }) => [memory.text, query]);
    assert.deepEqual(found, [["green tea", "Tea?"]], "Leave out what scores zero, and copy the question into `query`.");
  },

  "a rare word counts for more than a common one"(ranker) {
    const found = best(ranker, "tea kettle", ["green tea", "black tea", "mint tea", "copper kettle"]);
    assert.equal(
      found,
      "copper kettle",
      'Three texts hold "tea" and one holds "kettle". Weigh each word by its rarity.',
    );
  },

  "saying a word again counts for less than matching another"(ranker) {
    const found = best(ranker, "tea jam", ["tea tea tea tea", "tea jam rye bread", "jam jam jam jam"]);
    assert.equal(found, "tea jam rye bread", "Four of one word beat two different words. Let a count saturate.");
  },

  "of two texts with the same match, the shorter wins"(ranker) {
    const found = best(ranker, "tea", ["tea rye bread plum jam butter", "green tea", "tea milk sugar lemon honey"]);
    assert.equal(found, "green tea", "A long text matches more by chance. Compare its length with the mean length.");
  },

  "the score is BM25 with k1 = 1.2 and b = 0.3"(ranker) {
    const score = search(ranker, "tea", ["tea tea jam rye", "plum", "milk"])[0]?.score.toFixed(3);
    const working = "rarity = ln(1 + 2.5 / 1.5), count = 2, and the length is twice the mean";
    assert.equal(score, "1.212", `Check your formula against this case, where ${working}.`);
  },
};
