import fc from "fast-check";
import { expect, test } from "vitest";
import { findIn, keyOf, toTermTable } from "../src/resident/term-table.ts";

function slotsOf(table, term: string) {
  let slots: number[] | undefined;
  findIn([table], keyOf(term), ({ entries }, start, end) => (slots = [...entries.subarray(start, end)]));
  return slots;
}

test("a table gives what a map would, for terms that it holds and for others", () => {
  const term = fc.string({ unit: fc.constantFrom("a", "b", "é", "東", "🐈"), minLength: 1, maxLength: 4 });
  const entries = fc.array(fc.tuple(term, fc.array(fc.nat(1023), { minLength: 1 })), { maxLength: 60 });
  const agrees = fc.property(entries, fc.array(term), (entries, others) => {
    const map = new Map(entries);
    const table = toTermTable(map);
    for (const term of [...map.keys(), ...others]) expect(slotsOf(table, term)).toEqual(map.get(term));
  });
  fc.assert(agrees, { seed: 1 });
});

test("a term and its slots may each outgrow 16 bits", () => {
  const [term, slots] = ["a".repeat(200_000), Array(70_000).fill(3)];
  expect(slotsOf(toTermTable(new Map([[term, slots]])), term)).toEqual(slots);
});
