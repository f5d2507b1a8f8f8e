import { o200k, RECALL_HEADER } from "@agent-memlab/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { dailyLayouts, defaultLayout } from "../src/index.ts";

const evening = { text: "Goodnight", at: "2025-01-01T03:00:00Z" };
const morning = { text: "Good morning", at: "2025-01-01T15:00:00Z" };
const undated = { text: "Likes tea" };
const timeZone = "America/Vancouver";
const firstLine = (options, kept) => defaultLayout(options).render(kept).text.split("\n")[0];

test.each([
  ["headings", "31 December 2024\n- Goodnight\n1 January 2025\n- Good morning\n"],
  ["full", "- [2024-12-31] Goodnight\n- [2025-01-01] Good morning\n"],
  ["year", "- [2024] Goodnight\n- [2025] Good morning\n"],
] as const)("%s dates are the zone's", (dates, text) => {
  expect(defaultLayout({ timeZone, dates, header: "" }).render([morning, evening]).text).toBe(text);
});

test.each(["2025-05-06", "2025-05-06T00:10", "2025-05-06 23:50:00"])("%s is shown as that date in any zone", (at) => {
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const { text } = defaultLayout({ timeZone, today: at }).render([{ text: "x", at }]);
    expect(text).toBe("Recalled memories (today is 6 May 2025):\n6 May 2025\n- x\n");
  }
});

test("a day has one heading, even where the clocks go back across midnight", () => {
  const kept = ["02:00:00", "02:30:30", "02:45:00"].map((time, i) => ({ text: `${i}`, at: `2006-10-29T${time}Z` }));
  const { text } = defaultLayout({ timeZone: "America/St_Johns", header: "" }).render(kept);
  expect(text).toBe("28 October 2006\n- 0\n- 2\n29 October 2006\n- 1\n");
});

test("the header gives today's date only above a dated memory, and never in place of a caller's", () => {
  const today = "2025-02-01T02:00:00Z";
  expect(firstLine({ today, timeZone }, [undated, evening])).toBe("Recalled memories (today is 31 January 2025):");
  expect(firstLine({ today }, [undated])).toBe(RECALL_HEADER);
  expect(firstLine({}, [evening])).toBe(RECALL_HEADER);
  expect(firstLine({ today, header: "Notes:" }, [evening])).toBe("Notes:");
  expect(firstLine({ today, header: "" }, [evening])).toBe("1 January 2025");
});

test("prices add up to the count of the text, in any zone, order and style", () => {
  const at = fc.integer({ min: 0, max: 96 }).map((halves) => Date.UTC(2025, 10, 1, 12) + halves * 1_800_000);
  const memories = fc.array(fc.record({ text: fc.constantFrom("tea", "a walk"), at }, { requiredKeys: ["text"] }));
  const options = fc.record(
    {
      timeZone: fc.constantFrom(timeZone, "Asia/Kolkata"),
      today: at,
      order: fc.constantFrom("time", "score"),
      dates: fc.constantFrom("headings", "full", "year", "none"),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(memories, options, (memories, options) => {
    const layout = defaultLayout(options);
    const kept = [];
    let total = 0;
    for (const memory of memories) {
      total += layout.price(memory, kept);
      kept.push(memory);
      expect(total).toBe(o200k(layout.render(kept).text));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("the layouts of different days price a memory once", () => {
  const tokenizer = vi.fn(o200k);
  const layoutOn = dailyLayouts({ tokenizer });
  for (const today of ["2025-03-01", "2025-03-02"]) layoutOn(today).price(evening, []);
  expect(tokenizer.mock.calls.filter(([text]) => text.includes("Goodnight"))).toHaveLength(1);
});

test.each([
  [{ timeZone: "Vancouver" }, "timeZone"],
  [{ today: "soon" }, "today"],
])("%j is refused", (options, field) => {
  expect(() => defaultLayout(options)).toThrow(expect.objectContaining({ code: "INVALID_INPUT", field }));
});
