import { expect, test } from "vitest";
import { pack } from "../src/index.ts";
import { firstInLine, hardBudget, hitsOf, ids, wholeMemories } from "./pack-contract.ts";

for (const [title, check] of Object.entries({ ...wholeMemories, ...hardBudget, ...firstInLine })) {
  test(title, () => check(pack));
}

test("with no layout, each text is a line, counted in o200k", () => {
  expect(pack(hitsOf("one two", "three"), { budget: 5 })).toMatchObject({ text: "one two\nthree\n", tokens: 5 });
});

test("one identity is kept once", () => {
  const { kept, dropped } = pack(hitsOf("tea", "Tea", "milk"), { budget: 50, identify: (m) => m.text.toLowerCase() });
  expect(ids(kept)).toEqual(["m0", "m2"]);
  expect(dropped[0].reason).toBe("duplicate");
});

test.each([-1, 1.5, Number.NaN, "20", undefined])("a budget of %s is refused", (budget) => {
  expect(() => pack([], { budget })).toThrow(expect.objectContaining({ code: "INVALID_INPUT", field: "budget" }));
});
