import fc from "fast-check";
import { expect, test } from "vitest";
import { pairedBootstrap } from "../src/bootstrap.ts";

/** Two lists of scores with these counts of questions won, lost and tied. */
function contest(wins, losses, ties): [number[], number[]] {
  const run = (...parts) => parts.flatMap(([count, score]) => Array(count).fill(score));
  return [run([wins, 1], [losses, 0], [ties, 1]), run([wins, 0], [losses, 1], [ties, 1])];
}

test("counts wins, losses and ties, and names a clear winner", () => {
  expect(pairedBootstrap(...contest(30, 10, 60))).toMatchObject({
    difference: 0.2,
    wins: 30,
    losses: 10,
    ties: 60,
    verdict: "better",
  });
});

test("the interval is the one that the normal approximation gives", () => {
  const margin = 1.96 * Math.sqrt((0.4 - 0.2 ** 2) / 1000);
  const [low, high] = pairedBootstrap(...contest(300, 100, 600)).interval;
  expect(low).toBeCloseTo(0.2 - margin, 2);
  expect(high).toBeCloseTo(0.2 + margin, 2);
});

test("a lead that fewer than 90% of resamples support is not conclusive", () => {
  // With no losses, a resample supports the lead unless it misses every win.
  const [two, three] = [2, 3].map((wins) => pairedBootstrap(...contest(wins, 0, 100 - wins)));
  expect(two.support).toBeCloseTo(1 - 0.98 ** 100, 1);
  expect(two.verdict).toBe("not conclusive");
  expect(three.support).toBeCloseTo(1 - 0.97 ** 100, 1);
  expect(three.verdict).toBe("better");
});

test("a sweep of three questions is not conclusive, and one of four is", () => {
  expect(pairedBootstrap(...contest(3, 0, 0)).verdict).toBe("not conclusive");
  expect(pairedBootstrap(...contest(4, 0, 0)).verdict).toBe("better");
});

test("rounding error is a tie", () => {
  const result = pairedBootstrap(Array(20).fill(0.1 + 0.2), Array(20).fill(0.3));
  expect(result).toMatchObject({ ties: 20, support: 0, verdict: "not conclusive" });
});

test("the seed fixes the result", () => {
  const run = (seed) => pairedBootstrap(...contest(12, 9, 30), { seed });
  expect(run(7)).toEqual(run(7));
  expect(run(7).support).not.toBe(run(8).support);
});

test("swapping the sides mirrors the result", () => {
  const mirror = { better: "worse", worse: "better", "not conclusive": "not conclusive" };
  const score = fc.constantFrom(0, 1 / 3, 0.5, 1);
  const property = fc.property(fc.array(fc.tuple(score, score), { minLength: 1, maxLength: 30 }), (pairs) => {
    const [a, b] = [pairs.map((pair) => pair[0]), pairs.map((pair) => pair[1])];
    const { wins, losses, support, verdict } = pairedBootstrap(a, b, { resamples: 100 });
    const expected = { wins: losses, losses: wins, support, verdict: mirror[verdict] };
    expect(pairedBootstrap(b, a, { resamples: 100 })).toMatchObject(expected);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [[1, 0], [1], /same questions/],
  [[], [], /scores must not be empty/],
  [[1], [Number.NaN], /baseline\[0\] must be a number/],
])("refuses %j against %j", (scores, baseline, message) => {
  expect(() => pairedBootstrap(scores, baseline)).toThrow(message);
});
