import { o200k } from "@agent-memlab/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { recount } from "../src/recount.ts";

test("counts any text exactly as the tokenizer does", () => {
  const awkward = [
    "\n",
    "\n",
    "\r",
    " ",
    "\t",
    "\u0085",
    "\ufeff",
    "/",
    "- ",
    ".",
    "'s",
    "The",
    "12",
    "é",
    "\u0301",
    "猫",
  ];
  const text = fc.string({ unit: fc.constantFrom(...awkward), maxLength: 12 });
  fc.assert(
    fc.property(text, (text) => void expect(recount(text)).toBe(o200k(text))),
    { seed: 1, numRuns: 3000 },
  );
});
