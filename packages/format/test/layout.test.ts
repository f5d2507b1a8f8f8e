import { o200k, roughTokens, withoutRecalledBlock } from "@agent-memlab/core";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import { defaultLayout } from "../src/index.ts";
import { layoutContract, memories } from "./layout-contract.ts";

const seeded = { seed: 1, numRuns: 300 };
const linesOf = (options, kept = memories) =>
  defaultLayout({ header: "", ...options })
    .render(kept)
    .text.trimEnd()
    .split("\n");

afterEach(() => vi.unstubAllEnvs());

for (const [title, check] of Object.entries(layoutContract)) test(title, () => check(defaultLayout));

test.each([
  ["full", "- [2024-11-20] Priya: I joined Calico"],
  ["year", "- [2024] Priya: I joined Calico"],
  ["none", "- Priya: I joined Calico"],
])("dates: %s", (dates, line) => expect(linesOf({ dates })[1]).toBe(line));

test("in score order an undated memory never stands under another's date", () => {
  expect(linesOf({ order: "score" })[1]).toBe("- [undated] Likes tea");
  expect(linesOf({ order: "score", dates: "headings" }).slice(2, 4)).toEqual(["Undated", "- Likes tea"]);
});

test("turns keep their stored order when times tie, or when a reply is stamped a moment early", () => {
  const turn = (text, sequence, time) => ({ text, sequence, session: "s", at: `2025-03-02T${time}Z` });
  const kept = [turn("c", 3, "09:59:58"), turn("b", 2, "10:00"), turn("a", 1, "10:00"), turn("backfilled", 4, "08:00")];
  expect(linesOf({ dates: "none" }, kept)).toEqual(["- backfilled", "- a", "- b", "- c"]);
});

test.each(["UTC", "America/Los_Angeles", "Pacific/Kiritimati"])(
  "just after midnight is one date under TZ=%s",
  (zone) => {
    vi.stubEnv("TZ", zone);
    for (const at of ["2025-03-02T00:00:01Z", "2025-03-02T00:00:01", new Date(Date.UTC(2025, 2, 2, 0, 0, 1))]) {
      expect(linesOf({}, [{ text: "x", at }])[0]).toBe("2 March 2025");
    }
  },
);

test("in o200k, the prices and the elements each add up to the whole text", () => {
  fc.assert(
    fc.property(awkwardMemories, fc.constantFrom("headings", "full", "year", "none"), (kept, dates) => {
      const layout = defaultLayout({ dates });
      const whole = o200k(layout.render(kept).text);
      expect(kept.reduce((sum, next, n) => sum + layout.price(next, kept.slice(0, n)), 0)).toBe(whole);
      expect(layout.itemise(kept).reduce((sum, { tokens }) => sum + tokens, 0)).toBe(whole);
    }),
    seeded,
  );
});

test("whatever is rendered can be recognised in a transcript and removed", () => {
  fc.assert(
    fc.property(awkwardMemories, (kept) => {
      expect(withoutRecalledBlock(`${defaultLayout().render(kept).text}\nHello`).trim()).toBe("Hello");
    }),
    seeded,
  );
});

test("the quick test never rules out a memory that would fit", () => {
  const tokenizers = fc.constantFrom(o200k, roughTokens);
  fc.assert(
    fc.property(awkwardMemories, tokenizers, (memories, tokenizer) => {
      const layout = defaultLayout({ tokenizer });
      for (const memory of memories) expect(layout.surelyExceeds(memory, layout.price(memory, [memory]))).toBe(false);
    }),
    { seed: 1 },
  );
  const letters = { text: "a b c d e f g h i j k l" };
  expect(defaultLayout().surelyExceeds(letters, 11)).toBe(true);
  expect(defaultLayout().surelyExceeds({ speaker: "Sam", text: "Yes, tea." }, 5)).toBe(true);
  expect(defaultLayout({ tokenizer: roughTokens }).surelyExceeds(letters, 11)).toBe(false);
});
