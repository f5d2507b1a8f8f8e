import { defaultLayout } from "@agent-memlab/format";
import { expect, test } from "vitest";
import { pack } from "../src/index.ts";
import { hardBudget } from "./budget-contract.ts";
import { excerpts } from "./excerpt-contract.ts";
import { wholeMemories } from "./pack-contract.ts";
import { hitsOf, ids } from "./packer-examples.ts";
import { firstInLine, twoPasses } from "./queue-contract.ts";

const contract = { ...wholeMemories, ...excerpts, ...hardBudget, ...twoPasses, ...firstInLine };
for (const [title, check] of Object.entries(contract)) test(title, () => check(pack));

test("with no layout, each text is a line, counted in o200k", () => {
  expect(pack(hitsOf("one two", "three"), { budget: 5 })).toMatchObject({ text: "one two\nthree\n", tokens: 5 });
});

test("one identity is kept once", () => {
  const { kept, dropped } = pack(hitsOf("tea", "Tea", "milk"), { budget: 50, identify: (m) => m.text.toLowerCase() });
  expect(ids(kept)).toEqual(["m0", "m2"]);
  expect(dropped[0].reason).toBe("duplicate");
});

const verdicts = ({ dropped }) => dropped.map(({ memory, reason, price }) => `${memory.id} ${reason} ${price}`);

test("a hit is too large exactly when it would not fit alone, header included", () => {
  const layout = defaultLayout();
  const hits = hitsOf("tea", "one two three four");
  const alone = layout.render([hits[1].memory]).tokens;
  const reasonAt = (budget) => pack(hits, { budget, layout }).dropped[0].reason;
  expect([reasonAt(alone - 1), reasonAt(alone)]).toEqual(["too-large", "no-room"]);
});

test("so is one whose price was too low", () => {
  const layout = { ...defaultLayout({ header: "" }), price: () => 1 };
  const packed = pack(hitsOf("tea", "word ".repeat(50), "milk"), { budget: 4, layout });
  expect(verdicts(packed)).toEqual(["m1 too-large 1", "m2 no-room 1"]);
});

test("dropped hits that are packed again carry nothing of the first verdict", () => {
  const layout = defaultLayout();
  const hits = hitsOf("one two three", "four five six", "word ".repeat(50));
  const { dropped } = pack(hits, { budget: 1, layout });
  const again = pack(dropped, { budget: 6 });
  expect(verdicts(again)).toEqual(["m1 no-room 4", "m2 too-large 51"]);
  expect(again.kept).toEqual([hits[0]]);
});

test.each([-1, 1.5, Number.NaN, "20", undefined])("a budget of %s is refused", (budget) => {
  expect(() => pack([], { budget })).toThrow(expect.objectContaining({ code: "INVALID_INPUT", field: "budget" }));
});
