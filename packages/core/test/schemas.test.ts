import { expect, test } from "vitest";
import { draftNamer, LIMITS, RECALL_HEADER, toDraft, withoutRecalledBlock } from "../src/index.ts";

const cycle = {};
cycle.self = cycle;

test.each([
  [{}, "INVALID_INPUT", "memory.text"],
  [{ text: " \n" }, "INVALID_INPUT", "memory.text"],
  [{ text: "x", speeker: "Ann" }, "INVALID_INPUT", "memory"],
  [{ text: "x", at: "2025-02-30" }, "INVALID_INPUT", "memory.at"],
  [{ text: "x", at: "01/02/2024" }, "INVALID_INPUT", "memory.at"],
  [{ text: "x", at: 1_740_000_000 }, "INVALID_INPUT", "memory.at"],
  [{ text: "x", id: "\ud83d" }, "INVALID_INPUT", "memory.id"],
  [{ text: "x", metadata: { seen: new Map() } }, "INVALID_INPUT", "memory.metadata"],
  [{ text: "x", metadata: cycle }, "LIMIT_EXCEEDED", "memory.metadata"],
  [{ text: "x", metadata: { note: "x".repeat(LIMITS.metadata) } }, "LIMIT_EXCEEDED", "memory.metadata"],
  [{ text: "x".repeat(LIMITS.text + 1) }, "LIMIT_EXCEEDED", "memory.text"],
  [{ text: "x", key: "k".repeat(LIMITS.name + 1) }, "LIMIT_EXCEEDED", "memory.key"],
])("bad memory %# is refused by field", (memory, code, field) => {
  expect(() => toDraft(memory, "memory")).toThrow(expect.objectContaining({ code, field }));
});

test.each([
  "2025-03-02T10:00:00Z",
  "2025-03-02 10:00",
  "2025-03-02T10:00Z",
  "2025-03-02T12:00+02:00",
  "2025-03-02T12:00:00+02:00",
  "2025-03-02T12:00:00+0200",
  1_740_909_600_000,
])("%s is stored in UTC", (at) => expect(toDraft({ text: "x", at }, "memory").at).toBe("2025-03-02T10:00:00.000Z"));

test("ids made from content never change, and repeats are numbered", () => {
  expect([{ text: "Yes" }, { text: "Yes" }].map(draftNamer()).map(({ id }) => id)).toEqual([
    "9fa3446b7e851db75749",
    "9fa3446b7e851db75749-2",
  ]);
});

test("a recalled block is removed from a message, and the user's own list is not", () => {
  const block = `${RECALL_HEADER}\n- undated\n8 May 2023\n- Ann: two\n  \n  lines\n`;
  expect(withoutRecalledBlock(`${block}\n- eggs\n- milk`)).toBe("- eggs\n- milk");
  expect(withoutRecalledBlock(block)).toBe("");
});
