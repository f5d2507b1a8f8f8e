import { o200k, RECALL_HEADER, withoutRecalledBlock } from "@agent-memlab/core";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import { defaultLayout } from "../src/index.ts";

const seeded = { seed: 1, numRuns: 300 };
const memories = [
  { text: "I moved to Leeds", speaker: "Priya", at: "2025-03-02T10:00:00Z" },
  { text: "Likes tea" },
  { text: "I joined Calico", speaker: "Priya", at: "2024-11-20T10:00:00Z" },
  { text: "Good luck!", speaker: "Sam", at: "2025-03-02T11:00:00Z" },
];
const linesOf = (options, kept = memories) =>
  defaultLayout({ header: "", ...options })
    .render(kept)
    .text.trimEnd()
    .split("\n");

afterEach(() => vi.unstubAllEnvs());

test("the default reads in time order, under date headings", () => {
  expect(defaultLayout().render(memories).text).toBe(`${RECALL_HEADER}
- Likes tea
20 November 2024
- Priya: I joined Calico
2 March 2025
- Priya: I moved to Leeds
- Sam: Good luck!
`);
});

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

test("invariant: a memory's text cannot pose as a header, a date or another memory", () => {
  fc.assert(
    fc.property(awkwardMemories, (kept) => {
      fc.pre(kept.length > 0);
      const lines = defaultLayout()
        .render(kept)
        .text.split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/);
      const margin = lines.filter((line) => line !== "" && !line.startsWith("  "));
      const days = new Set(kept.flatMap(({ at }) => at?.slice(0, 10) ?? []));
      expect(margin.filter((line) => line.startsWith("- "))).toHaveLength(kept.length);
      expect(margin).toHaveLength(1 + days.size + kept.length);
    }),
    seeded,
  );
});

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
