import type { Hit } from "@agent-memlab/core";
import { interleave } from "@agent-memlab/retrieve";
import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";
import { assertInputKept } from "../../core/test/example.ts";
import { assertGivesUpTheLast } from "./budget-contract.ts";
import {
  anyCase,
  anyHits,
  assertDrops,
  assertKeeps,
  assertTakesInOrder,
  type Case,
  hit,
  layoutOf,
  type Note,
  type Pack,
  texts,
  upTo,
} from "./packer-examples.ts";

const policy = "padding-last";
const seeded = { seed: 1, numRuns: 150 };

/** The order of the queue, by one sort on what counts most. A packer moves hits forward, one rule at a time. */
function queueOf({ hits, policy, reserve }: Case): Hit<Note>[] {
  const keysOf = (hit: Hit<Note>, place: number): number[] => {
    const beats = (rival: Hit<Note>, n: number): boolean =>
      rival.query === hit.query && (rival.score > hit.score || (rival.score === hit.score && n < place));
    const waits = (reserve || policy === "padding-last") && hits.some(beats);
    return [hit.memory.pinned ? 0 : 1, waits ? 1 : 0, waits && policy === "padding-last" ? -hit.score : 0, place];
  };
  return hits
    .map((hit, place) => ({ hit, keys: keysOf(hit, place) }))
    .sort((a, b) => a.keys.map((key, n) => key - b.keys[n]!).find(Boolean) ?? 0)
    .map(({ hit }) => hit);
}

function assertQueue(pack: Pack, example: Case, advice: string): void {
  assertTakesInOrder(pack, example, queueOf(example), advice);
  assertGivesUpTheLast(pack, { ...example, join: 2 }, queueOf(example));
}

function assertIdleBehindMerge(pack: Pack, options: Pick<Case, "policy" | "reserve">): void {
  const advice = "The merge already put each best hit first, and the rest by score. Nothing should move.";
  const property = fc.property(anyCase(), (example) => {
    const queries = [...new Set(example.hits.map(({ query }) => query))];
    const hits = interleave(queries.map((query) => example.hits.filter((hit) => hit.query === query)));
    assertTakesInOrder(pack, { ...example, ...options, hits }, hits, advice);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
}

const byScoreAlone = [hit("no meat", 9, "food"), hit("likes fish", 8, "food"), hit("at Calico", 2, "work")];
const unsorted = [hit("tea", 1, "food"), hit("Calico", 2, "work"), hit("rye", 3, "food"), hit("fish", 10, "food")];
const manyQueries = upTo(219).map((n) => hit(`f${n}`, n, `q${n % 105}`));

export const twoPasses: Contract<Pack> = {
  "padding-last gives every sub-question an answer before any has two"(pack) {
    const advice = "In the first pass, take only the best hit of each `query`.";
    assertKeeps(pack, { hits: byScoreAlone, budget: 4, policy }, ["no meat", "at Calico"], advice);
  },

  "score-order still takes hits as they arrive"(pack) {
    const advice = 'Make two passes only when the policy is "padding-last".';
    assertKeeps(pack, { hits: unsorted, budget: 4, policy: "score-order" }, texts(unsorted), advice);
  },

  "a sub-question's answer is its highest score, and the earlier of two that tie"(pack) {
    const advice = "The hits need not be sorted, and a score may be negative. Of equal scores, the earlier is better.";
    const hits = [hit("tea", -2, "food"), hit("fish", -1, "food"), hit("rye", -1, "food"), hit("Calico", -3, "work")];
    assertKeeps(pack, { hits, budget: 2, policy }, ["fish", "Calico"], advice);
  },

  "the answers keep their order, and the padding goes by score"(pack) {
    const advice =
      "Take the best hits in the order in which those hits arrived. Then sort only the rest, highest first.";
    assertKeeps(pack, { hits: unsorted, budget: 9, policy }, ["Calico", "fish", "rye", "tea"], advice);
  },

  "one sub-question may have all the padding"(pack) {
    const food = ["fish", "rye", "tea", "jam"].map((text, n) => hit(text, 9 - n, "food"));
    const hits = [hit("Calico", 2, "work"), hit("engineer", 1, "work"), ...food];
    const advice = "The second pass goes by score alone, with no turns and no cap. One question may have many answers.";
    assertKeeps(pack, { hits, budget: 5, policy }, ["Calico", "fish", "rye", "tea", "jam"], advice);
  },

  "an answer that does not fit is dropped once, and no other takes its turn"(pack) {
    const hits = [hit("works at Calico Systems", 3, "work"), hit("engineer", 1, "work"), ...byScoreAlone.slice(0, 2)];
    const example: Case = { hits: [...hits, hit("tea", 7, "food")], budget: 3, policy };
    assertKeeps(pack, example, ["no meat", "tea"], "Only a sub-question's best hit is in the first pass, fit or not.");
    const dropped = ["works at Calico Systems: too-large, 4", "likes fish: no-room, 2", "engineer: no-room, 1"];
    assertDrops(pack, example, dropped, "Each hit has one turn, in one of the passes. Report the drops of both.");
  },

  "both passes share one budget and one header"(pack) {
    const advice = "The second pass carries on with the room and the kept memories that the first one left.";
    assertKeeps(pack, { hits: unsorted, budget: 5, header: 2, policy }, ["Calico", "fish", "rye"], advice);
  },

  "the recount gives up padding before an answer"(pack) {
    const advice = "Count the rendered text after both passes, and give up what was taken last.";
    assertKeeps(pack, { hits: byScoreAlone, budget: 6, join: 1, policy }, ["no meat", "at Calico"], advice);
  },

  "padding-last leaves the hits as they were": (pack) =>
    assertInputKept([hit("tea", 1), hit("rye", 2)], (hits) => pack(hits, { budget: 1, layout: layoutOf({}), policy })),

  "any hits are taken in two passes"(pack) {
    const advice = "First the best hit of each `query`, as they arrived. Then the rest by score, ties as they arrived.";
    fc.assert(
      fc.property(anyCase(), (example) => assertQueue(pack, { ...example, policy }, advice)),
      seeded,
    );
    assertQueue(pack, { hits: manyQueries, budget: 215, policy }, `Set no limit on their number. ${advice}`);
  },

  "behind the interleaved merge, padding-last changes nothing": (pack) => assertIdleBehindMerge(pack, { policy }),
};

const pin = (text: string, score: number, query = "food"): Hit<Note> => hit(text, score, query, true);

export const firstInLine: Contract<Pack> = {
  "a pin goes first"(pack) {
    const hits = [hit("likes tea", 9, "food", false), pin("no nuts", 1)];
    assertKeeps(pack, { hits, budget: 2 }, ["no nuts"], "Move a hit to the front if its `memory.pinned` is true.");
    assertKeeps(pack, { hits, budget: 9 }, ["no nuts", "likes tea"], "Move a pin, and keep the other hits behind it.");
  },

  "a pin pays like any other hit"(pack) {
    const hits = [hit("tea", 9, "food"), pin("has a very old dog", 2), pin("no nuts", 1)];
    const advice = "A pin has the first chance at the budget, and no more than that. Skip one that does not fit.";
    assertKeeps(pack, { hits, budget: 3 }, ["no nuts", "tea"], advice);
    const crowded = { hits: [hit("has a dog", 9, "pets"), ...hits], budget: 3 };
    assertKeeps(pack, crowded, ["no nuts", "tea"], "Take a pin's price from the room that the others have.");
  },

  "the pins keep their order, and so do the rest"(pack) {
    const hits = [hit("tea", 1, "food"), pin("nuts", 2), hit("rye", 3, "food"), pin("eggs", 4)];
    const advice = "Split the queue in two and join the halves. Do not sort or reverse either.";
    assertKeeps(pack, { hits, budget: 4 }, ["nuts", "eggs", "tea", "rye"], advice);
  },

  "behind a plain sort, reservation keeps the weaker sub-question's answer"(pack) {
    const example = { hits: byScoreAlone, budget: 4 };
    const on = "With `reserve`, the best hit of each `query` goes before the rest.";
    assertKeeps(pack, { ...example, reserve: true }, ["no meat", "at Calico"], on);
    const off = "Without `reserve`, take hits in the order in which they arrive.";
    assertKeeps(pack, { ...example, reserve: false }, ["no meat", "likes fish"], off);
  },

  "reservation does not sort the rest"(pack) {
    const advice = "Reservation moves the best hits forward. Only padding-last sorts the others, with it or without.";
    assertKeeps(pack, { hits: unsorted, budget: 4, reserve: true }, ["Calico", "fish", "tea", "rye"], advice);
    assertKeeps(pack, { hits: unsorted, budget: 4, reserve: true, policy }, ["Calico", "fish", "rye", "tea"], advice);
  },

  "a pin goes before a reserved answer"(pack) {
    const hits = [hit("likes tea", 9, "food"), pin("no nuts", 1)];
    const advice = "A pin is the caller's own decision, so it outranks every other rule. Move the pins last of all.";
    assertKeeps(pack, { hits, budget: 2, reserve: true }, ["no nuts"], advice);
    assertKeeps(pack, { hits, budget: 2, policy }, ["no nuts"], advice);
  },

  "a pin can be its sub-question's answer"(pack) {
    const hits = [hit("tea", 5, "food"), pin("nuts", 9), hit("Calico", 2, "work")];
    const advice = "Find the best hits among all the hits, pins included. Then move the pins.";
    assertKeeps(pack, { hits, budget: 3, reserve: true }, ["nuts", "Calico", "tea"], advice);
  },

  "pins and reservation leave the hits as they were": (pack) =>
    assertInputKept([hit("tea", 1), pin("nuts", 2)], (hits) =>
      pack(hits, { budget: 1, layout: layoutOf({}), reserve: true }),
    ),

  "any hits are taken in turn, with any options"(pack) {
    const advice = "Order the queue by `policy` and `reserve`. Then move the pins to the front, in that same order.";
    const cases = anyCase(anyHits([undefined, undefined, true, false]));
    const policies = fc.constantFrom(undefined, "score-order", policy);
    const property = fc.property(cases, policies, fc.constantFrom(undefined, true, false), (example, policy, reserve) =>
      assertQueue(pack, { ...example, policy, reserve }, advice),
    );
    fc.assert(property, seeded);
    const hits = manyQueries.map(({ memory, score, query }) => hit(memory.text, score, query, score % 2 === 0));
    assertQueue(pack, { hits, budget: 215, reserve: true }, `Set no limit on the number of pins. ${advice}`);
  },

  "behind the interleaved merge, reservation changes nothing": (pack) => assertIdleBehindMerge(pack, { reserve: true }),
};
