import fc from "fast-check";
import { expect, test } from "vitest";
import { interleave, reciprocalRankFusion } from "../src/index.ts";

const list = (query, scores) =>
  Object.entries(scores).map(([id, score]) => ({ memory: { id, text: id }, query, score }));
const ids = (hits) => hits.map((hit) => hit.memory.id);

test("invariant: every sub-question's best hit comes before any second hit", () => {
  const scores = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(scores, { minLength: 2, maxLength: 4 }), (all) => {
      const lists = all.map((scores, q) =>
        list(`q${q}`, Object.fromEntries(scores.map((score, n) => [`${q}.${n}`, score]))),
      );
      const leaders = interleave(lists).slice(0, lists.length);
      expect(leaders.map(({ query, score }) => [query, score])).toEqual(
        all.map((scores, q) => [`q${q}`, Math.max(...scores)]),
      );
    }),
    { seed: 1 },
  );
});

test("where two sub-questions share a best hit, the second takes its next, and nothing is cut or doubled", () => {
  const merged = interleave([list("work", { a: 9, b: 1 }), list("eat", { a: 8, c: 7, b: 2 }), []]);
  expect(merged.map(({ memory, query }) => `${memory.id}:${query}`)).toEqual(["a:work", "c:eat", "b:eat"]);
});

test("rank fusion prefers what both lists hold, whatever the scores' scales", () => {
  const fused = reciprocalRankFusion([list("q", { a: 900, b: 800 }), list("q", { c: 0.9, b: 0.1 })]);
  expect(ids(fused)).toEqual(["b", "a", "c"]);
  expect(fused[0].score).toBeCloseTo(2 / 62);
});
