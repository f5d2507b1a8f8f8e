import type { Hit, Item, Merge } from "@agent-memlab/core";
import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";
import { assertInputKept, assertSame } from "../../core/test/example.ts";
import { described, ids, joined, type Lists, list, longList } from "./ranked-lists.ts";

function assertOrder(merge: Merge<Item>, lists: Lists, expected: string, advice: string): void {
  assertSame({ given: described(lists), expected: [...expected], got: ids(joined(merge, lists)), advice });
}

const labels = (hits: readonly Hit<Item>[]): string[] =>
  hits.map(({ memory, query, score }) => `${memory.id}: ${score} for ${query}`);

/** Picks a winner and strikes its memory out, again and again. A merge sorts. No two scores may tie. */
function byElimination(lists: Lists): Hit<Item>[] {
  const order: Hit<Item>[] = [];
  const all = lists.flat();
  for (const rivals of [...lists, ...all.map(() => all)]) {
    const free = rivals.filter((hit) => !ids(order).includes(hit.memory.id));
    order.push(...free.filter((hit) => free.every(({ score }) => score <= hit.score)));
  }
  return order;
}

const hitsWithoutTies = fc.uniqueArray(
  fc.record({
    list: fc.nat(6),
    id: fc.constantFrom(..."abcdefghijkl", "constructor"),
    quarters: fc.integer({ min: -60, max: 60 }),
  }),
  { selector: ({ quarters }) => quarters, maxLength: 30, size: "max" },
);
const overlappingLists = fc.tuple(fc.integer({ min: 1, max: 7 }), hitsWithoutTies).map(([length, hits]) =>
  Array.from({ length }, (_, n) => {
    const own = hits.filter((hit) => hit.list % length === n);
    return list(`q${n}`, Object.fromEntries(own.map(({ id, quarters }) => [id, quarters / 4])));
  }),
);

export const mergeContract: Contract<Merge<Item>> = {
  "each list's best hit comes first, in the order of the lists"(merge) {
    const advice = "Open with the top score of each list, or a small budget may answer only one sub-question.";
    assertOrder(merge, [list("eat", { a: 9, b: 8 }), list("work", { c: 1 })], "acb", advice);
    const lists = [list("work", { a: 1 }), list("eat", { b: 9, c: 8 }), list("pets", { d: 5 })];
    assertOrder(merge, lists, "abdc", "Keep the best hits in the order of the lists. Do not sort them.");
  },

  "after the best hits, the rest come by score"(merge) {
    const lists = [list("work", { a: 3, b: 1 }), list("eat", { c: 20, d: 10, e: 7 })];
    assertOrder(merge, lists, "acdeb", "Take turns only once. One sub-question may have many answers.");
  },

  "a list need not be sorted, and a score may be zero or less"(merge) {
    const advice = "A list's best hit is its highest score, wherever it stands and however low it is.";
    assertOrder(merge, [list("work", { a: 1, b: 2, c: 0 }), list("eat", { d: -2, e: -1 })], "beacd", advice);
    assertOrder(merge, [list("work", { a: 1, b: 2 })], "ba", advice);
  },

  "where two lists share a best hit, the second takes its next"(merge) {
    const advice = "Keep a set of the ids that are taken. A list leads with its best hit that is not in it.";
    assertOrder(merge, [list("work", { a: 9, b: 5 }), list("eat", { a: 8, c: 1 })], "acb", advice);
    const lists = [list("work", { a: 9, d: 5 }), list("eat", { b: 8 }), list("pets", { a: 7, b: 6, c: 1 })];
    assertOrder(merge, lists, "abcd", advice);
  },

  "a list may have nothing to give"(merge) {
    const advice =
      "A list that is empty, or whose hits are all taken, misses its turn. The later lists still have theirs.";
    const lists = [list("work", { a: 9, b: 5 }), [], list("eat", { a: 8 }), list("pets", { c: 1 })];
    assertOrder(merge, lists, "acb", advice);
    assertOrder(merge, [], "", "No lists merge into no hits.");
  },

  "a memory comes once, as the hit that won its place"(merge) {
    const lists = [list("work", { a: 5, c: 1 }), list("eat", { a: 9, b: 7, c: 2 })];
    const expected = ["a: 5 for work", "b: 7 for eat", "c: 2 for eat"];
    const advice = "Return hits unchanged. Sort the rest before you drop repeats, so that the higher score stays.";
    assertSame({ given: described(lists), expected, got: labels(joined(merge, lists)), advice });
  },

  "nothing is cut"(merge) {
    const lists = [longList("work", 600, "w"), longList("eat", 600, "e")];
    const got = { hits: joined(merge, lists).length };
    const advice = "Return every memory, ties included. Only the packer knows how many will fit.";
    assertSame({ given: described(lists), expected: { hits: 1200 }, got, advice });
  },

  "there may be many lists, and a best hit may be far down one"(merge) {
    const short = Array.from({ length: 120 }, (_, n) => list(`q${n}`, { [`m${n}`]: n }));
    const lists = [longList("work", 150, "w").reverse(), ...short];
    const got = ids(joined(merge, lists)).slice(0, lists.length);
    const advice = "Every list has a turn, and all of it is searched for its best hit.";
    assertSame({ given: described(lists), expected: ["w0", ...ids(short.flat())], got, advice });
  },

  "the lists are left as they were": (merge) =>
    assertInputKept([list("work", { a: 1, b: 2 }), list("eat", { b: 3, c: 4 })], merge),

  "invariant: every sub-question's best hit comes before any second hit"(merge) {
    const scores = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(fc.array(scores, { minLength: 2, maxLength: 12, size: "max" }), (all) => {
      const lists = all.map((scores, q) =>
        list(`q${q}`, Object.fromEntries(scores.map((score, n) => [`m${q}.${n}`, score]))),
      );
      const leaders = joined(merge, lists).slice(0, lists.length);
      assertSame({
        given: described(lists),
        expected: all.map((scores, q) => `q${q}: ${Math.max(...scores)}`),
        got: leaders.map(({ query, score }) => `${query}: ${score}`),
        advice:
          "Open with the top score of each list, in the order of the lists, or a small budget may answer only one.",
      });
    });
    fc.assert(property, { seed: 1 });
  },

  "any lists are interleaved"(merge) {
    const advice = "First each list's best hit that is not taken, then the rest by score, with each id once.";
    const property = fc.property(overlappingLists, (lists) => {
      const got = labels(joined(merge, lists));
      assertSame({ given: described(lists), expected: labels(byElimination(lists)), got, advice });
    });
    fc.assert(property, { seed: 1 });
  },
};
