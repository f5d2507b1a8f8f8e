// The pages follow the labs wherever they go. These figures were worked out on paper, so they hold the labs still.
import { pack } from "agent-memlab/assemble";
import { expect, test } from "vitest";
import {
  BUDGETS,
  cheapestPass,
  idsOf,
  layout,
  merged,
  paperLayout,
  passes,
  sortedByScore,
  withoutPadding,
} from "../support/exam.ts";
import { range } from "../support/numbers.ts";

test("the hits arrive in the merge's order, at their prices", () => {
  expect(
    merged.map(({ memory, query }) => [memory.id, query, layout.itemise([memory]).map((it) => it.tokens)]),
  ).toEqual([
    ["employer", "work", [29, 11]],
    ["meat", "eat", [29, 9]],
    ["fish", "eat", [29, 7]],
    ["title", "work", [29, 10]],
    ["gluten", "eat", [29, 11]],
  ]);
});

test("at every budget the policies keep the same memories, and they pass from 77 up", () => {
  for (const budget of BUDGETS) {
    const scoreOrder = pack(merged, { budget, layout });
    expect(passes(scoreOrder), `at ${budget}`).toBe(budget >= 77);
    expect(pack(merged, { budget, layout, policy: "padding-last" })).toEqual(scoreOrder);
    expect(pack(merged, { budget, layout, reserve: true })).toEqual(scoreOrder);
  }
});

test("an oracle passes at 67", () => expect(cheapestPass(withoutPadding, { layout })).toBe(67));

test("behind a plain sort, only reservation keeps the employer at 49 to 55", () => {
  const hasEmployer = (budget, reserve) => idsOf(pack(sortedByScore, { budget, layout, reserve })).includes("employer");
  expect(BUDGETS.filter((budget) => hasEmployer(budget, true) !== hasEmployer(budget, false))).toEqual(range(49, 55));
  expect([hasEmployer(52, true), hasEmployer(52, false)]).toEqual([true, false]);
});

test.each([
  ["full", 38],
  ["year", 32],
  ["none", 25],
])("with dates: %s, the needed facts cost %i", (dates, tokens) => {
  expect(cheapestPass(withoutPadding, { layout: paperLayout({ header: "", dates }) })).toBe(tokens);
});

test("an 11-token header with year-only lines passes at 52, and its floor is 43", () => {
  const layout = paperLayout({ header: "h".repeat(44), dates: "year" });
  expect(passes(pack(merged, { budget: 52, layout }))).toBe(true);
  expect(cheapestPass(withoutPadding, { layout })).toBe(43);
});
