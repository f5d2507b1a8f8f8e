import { expect, test } from "vitest";
import { periodsIn } from "../src/question/periods.ts";

const wednesday = Date.parse("2024-03-13T15:00:00Z");
const date = (time) => new Date(time).toISOString().slice(0, 10);
const read = (text) => periodsIn(text, wednesday).map(({ from, to }) => `${date(from)}/${date(to - 1)}`);

test.each([
  ...["on 8 May 2023", "May 8th, 2023", "the 8th of may, 2023", "2023-05-08", "在2023年5月8日"].map((text) => [
    text,
    "2023-05-08/2023-05-08",
  ]),
  ["in Feb 2024", "2024-02-01/2024-02-29"],
  ["during 2022", "2022-01-01/2022-12-31"],
  ["in June", "2023-06-01/2023-06-30", "2024-06-01/2024-06-30"],
  ["last March", "2023-03-01/2023-03-31"],
  ["between May and August", "2023-05-01/2023-08-31"],
  ["between May and August 2021", "2021-05-01/2021-08-31"],
  ["yesterday", "2024-03-12/2024-03-12"],
  ["three days ago", "2024-03-10/2024-03-10"],
  ["last week", "2024-03-04/2024-03-10"],
  ["last weekend", "2024-03-09/2024-03-10"],
  ["last Friday", "2024-03-08/2024-03-08"],
  ["last Monday", "2024-03-11/2024-03-11"],
  ["next month", "2024-04-01/2024-04-30"],
  ["two years ago", "2022-01-01/2022-12-31"],
  ["in the past 3 days", "2024-03-10/2024-03-13"],
  ["the last week of August 2023", "2023-08-01/2023-08-31"],
])("%s", (text, ...periods) => expect(read(text)).toEqual(periods));

test.each(["May I ask?", "They march on", "Order 2041", "Ask April", "a market of 5 stalls"])(
  "%s names no period",
  (text) => expect(read(text)).toEqual([]),
);

test.each([
  ["yesterday", "2025-06-10T20:00-07:00", "America/Los_Angeles", "2025-06-09T00:00-07:00", "2025-06-10T00:00-07:00"],
  ["yesterday", "2025-03-31T00:30+02:00", "Europe/Berlin", "2025-03-30T00:00+01:00", "2025-03-31T00:00+02:00"],
  ["last month", "2025-07-01T01:00+05:30", "Asia/Kolkata", "2025-06-01T00:00+05:30", "2025-07-01T00:00+05:30"],
  ["tomorrow", "2025-09-06T23:30-04:00", "America/Santiago", "2025-09-07T01:00-03:00", "2025-09-08T00:00-03:00"],
  ["on 2 May 2024", "2025-01-01T00:00Z", "Asia/Tokyo", "2024-05-02T00:00+09:00", "2024-05-03T00:00+09:00"],
])("%j at %s in %s", (text, anchor, timeZone, from, to) => {
  expect(periodsIn(text, Date.parse(anchor), timeZone)).toEqual([{ from: Date.parse(from), to: Date.parse(to) }]);
});

test("a day that a zone skipped is no period", () => {
  expect(periodsIn("on 30 December 2011", Date.UTC(2012, 5), "Pacific/Apia")).toEqual([]);
});
