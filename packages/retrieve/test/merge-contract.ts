import assert from "node:assert/strict";
import type { Hit, Item, Merge } from "@agent-memlab/core";
import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";

const list = (query: string, scores: Record<string, number>): Hit<Item>[] =>
  Object.entries(scores).map(([id, score]) => ({ memory: { id, text: id }, query, score }));
const ids = (hits: Hit<Item>[]): string[] => hits.map((hit) => hit.memory.id);

export const mergeContract: Contract<Merge<Item>> = {
  "invariant: every sub-question's best hit comes before any second hit"(merge) {
    const scores = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(fc.array(scores, { minLength: 2, maxLength: 4 }), (all) => {
      const lists = all.map((scores, q) =>
        list(`q${q}`, Object.fromEntries(scores.map((score, n) => [`${q}.${n}`, score]))),
      );
      const leaders = merge(lists).slice(0, lists.length);
      assert.deepEqual(
        leaders.map(({ query, score }) => `${query}: ${score}`),
        all.map((scores, q) => `q${q}: ${Math.max(...scores)}`),
        "Open with the top score of each list, in the order of the lists, or a small budget may answer only one of them.",
      );
    });
    fc.assert(property, { seed: 1 });
  },

  "after the best hits, the rest come by score"(merge) {
    const merged = merge([list("work", { a: 3, b: 1 }), list("eat", { c: 9, d: 8, e: 7 })]);
    assert.deepEqual(ids(merged), [..."acdeb"], "Take turns only once. One sub-question may have many answers.");
  },

  "where two sub-questions share a best hit, the second takes its next, and nothing is cut or doubled"(merge) {
    const merged = merge([list("work", { a: 9, b: 1 }), list("eat", { a: 8, c: 7, b: 2 }), []]);
    assert.deepEqual(
      merged.map(({ memory, query }) => `${memory.id}:${query}`),
      ["a:work", "c:eat", "b:eat"],
      "Keep a set of the ids that are taken. A list leads with its best hit that is not in it, if it has one.",
    );
  },
};

export const fusionContract: Contract<Merge<Item>> = {
  "rank fusion prefers what both lists hold, whatever the scores' scales"(fuse) {
    const fused = fuse([list("q", { a: 900, b: 800 }), list("q", { c: 0.9, b: 0.1 })]);
    assert.deepEqual(ids(fused), [..."bac"], "One list scores in hundreds and one in tenths. Use only the places.");
  },

  "each list gives a memory 1 / (60 + its place)"(fuse) {
    const fused = fuse([list("q", { a: 2, b: 1 }), list("q", { b: 5 })]);
    assert.deepEqual(
      fused.map(({ memory, score }) => `${memory.id}: ${score.toFixed(6)}`),
      [`b: ${(1 / 62 + 1 / 61).toFixed(6)}`, `a: ${(1 / 61).toFixed(6)}`],
      "b is second in one list and first in the other, and a is first in one. Places count from 1.",
    );
  },

  "a fused hit keeps its sub-question"(fuse) {
    const queries = fuse([list("work", { a: 1 }), []]).map((hit) => hit.query);
    assert.deepEqual(queries, ["work"], "The merge and the packer need to know which sub-question found each hit.");
  },
};
