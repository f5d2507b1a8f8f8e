import type { Item, Merge } from "@agent-memlab/core";
import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";
import { assertInputKept, assertSame } from "../../core/test/example.ts";
import { assertScores } from "./assert-scores.ts";
import { described, ids, joined, type Lists, list, longList } from "./ranked-lists.ts";

function assertFused(fuse: Merge<Item>, lists: Lists, advice: string): void {
  const rankings = lists.map(ids);
  const scoreOf = (id: string): number =>
    rankings.reduce((sum, ranking) => sum + (ranking.includes(id) ? 1 / (61 + ranking.indexOf(id)) : 0), 0);
  const expected = new Map(rankings.flat().map((id) => [id, scoreOf(id)]));
  assertScores(joined(fuse, lists), expected, described(lists), advice);
}

const ranking = fc
  .uniqueArray(fc.tuple(fc.constantFrom(..."abcdefghijkl", "constructor"), fc.integer({ min: -3, max: 9 })), {
    selector: ([id]) => id,
  })
  .map((scores) => list("q", Object.fromEntries(scores.toSorted(([, a], [, b]) => b - a))));

export const fusionContract: Contract<Merge<Item>> = {
  "rank fusion prefers what both lists hold, whatever the scores' scales"(fuse) {
    const lists = [list("q", { a: 900, b: 800 }), list("q", { b: 0.9, c: 0.1 })];
    const advice = "One list scores in hundreds and one in tenths. Use only the places, and return each id once.";
    assertSame({ given: described(lists), expected: [..."bac"], got: ids(joined(fuse, lists)), advice });
  },

  "each list gives a memory 1 / (60 + its place)"(fuse) {
    const advice = "b gets 1/62 + 1/61. a gets 1/61, and nothing from the list that lacks it. Places count from 1.";
    assertFused(fuse, [list("q", { a: 2, b: 1 }), list("q", { b: 5 })], advice);
  },

  "a place is a position in the list, whatever the score"(fuse) {
    const advice = "These stand first, second and third. Ties and low scores make no difference.";
    assertFused(fuse, [list("q", { b: 0, a: 0, c: -1 }), []], advice);
  },

  "there may be any number of lists"(fuse) {
    const advice = "Add up over all the lists, however many there are. One list alone is scored in the same way.";
    assertFused(fuse, [list("q", { a: 1 }), [], list("q", { b: 2, a: 1 }), list("q", { a: 3 })], advice);
    assertFused(fuse, [list("q", { a: 2, b: 1 })], advice);
    assertFused(fuse, [], advice);
    assertFused(
      fuse,
      Array.from({ length: 120 }, () => list("q", { a: 1 })),
      advice,
    );
  },

  "a fused hit keeps its memory and its sub-question"(fuse) {
    const lists = [list("work", { a: 1 }), list("work", { a: 2 })];
    const got = joined(fuse, lists).map(({ memory, query }) => ({ memory, query }));
    const advice = "The merge and the packer need the whole memory, and the sub-question that found it.";
    assertSame({ given: described(lists), expected: [{ memory: lists[0]![0]!.memory, query: "work" }], got, advice });
  },

  "nothing is cut"(fuse) {
    const advice = "Every place counts, however far down. The 60 is not a limit.";
    assertFused(fuse, [longList("q", 600), longList("q", 90), longList("q", 450, "n")], advice);
  },

  "the lists are left as they were": (fuse) =>
    assertInputKept([list("q", { a: 2, b: 1 }), list("q", { b: 5, c: 4 })], fuse),

  "any lists are fused by their places"(fuse) {
    const advice = "A memory's score is the sum of 1 / (60 + place) over the lists that hold its id.";
    const lists = fc.array(ranking, { maxLength: 8 });
    fc.assert(
      fc.property(lists, (lists) => assertFused(fuse, lists, advice)),
      { seed: 1 },
    );
  },
};
