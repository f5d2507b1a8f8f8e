import { afterEach, describe, expect, test, vi } from "vitest";
import { DateReader, readDate } from "../src/dates.ts";

afterEach(() => vi.unstubAllEnvs());

// Clocks in New York skipped this hour, so a reader that goes through local time gets it wrong.
const MOMENT = "2024-03-10T02:30:00.000Z";
const MOMENTS = [
  "2024-03-10 02:30",
  "2024/03/10 (Sun) 02:30",
  "10.03.2024 02:30",
  "10 March 2024, 2:30 am",
  "2:30 am on 10 March, 2024",
  "March 10th, 2024 at 2:30 AM",
  "Sun, 10 Mar 2024 02:30:00 GMT",
  "Sun Mar 10 2024 03:30:00 GMT+0100 (Central European Standard Time)",
  "2024-03-09T19:30:00.000456-0700",
  "2024-03-10 02:30:00+00",
  "2024-03-09 18:30 PST",
  "20240310T023000Z",
  "2024年3月10日 02:30",
  "1710037800",
  1710037800000,
  1710037800000000,
  "45361,1041666667",
];
const DAYS = ["2024-3-10", "10-Mar-24", "March-10-2024", "Sunday, 10 March 2024", "20240310", "２０２４/03/10", 45361];

describe.each(["UTC", "America/New_York", "Pacific/Kiritimati"])("under TZ=%s", (zone) => {
  test("every spelling gives the same instant", () => {
    vi.stubEnv("TZ", zone);
    const read = (written: unknown) => [written, new DateReader().read(written, "at")];
    expect(MOMENTS.map(read)).toEqual(MOMENTS.map((written) => [written, MOMENT]));
    expect(DAYS.map(read)).toEqual(DAYS.map((written) => [written, "2024-03-10T00:00:00.000Z"]));
  });
});

test.each([
  "yesterday",
  "10 March",
  "March 2024",
  "2024",
  "2024-02-30",
  "31/02/2024",
  "2024-13-01",
  "2024-03-10 25:00",
  "10 March 2024 or so",
  "10-12 March 2024",
])("%s is refused, not guessed at", (written) => expect(() => readDate(written, "at")).toThrow(/which is not a date/));

test("a date is in doubt only if its two readings differ", () => {
  expect(readDate("03/03/2024", "at")).toBe("2024-03-03T00:00:00.000Z");
  expect(() => readDate("03/04/2024", "at")).toThrow(/day or the month first/);
});

test("a date that contradicts the given order is refused", () => {
  expect(() => new DateReader("month-first").read("25/03/2024", "at")).toThrow(/--date-order says month-first/);
});

test.each([
  ["2024-07-05", "2024-07-04T14:30"],
  ["2024-07-05 14:30", "2024-07-05T05:00"],
  ["July 5th, 2024 at 2:30 pm", "2024-07-05T05:00"],
  ["25.01.2024", "2024-01-24T13:30"],
  [45478, "2024-07-04T14:30"],
  ["2024-07-05T14:30:00Z", "2024-07-05T14:30"],
  ["20240705T143000Z", "2024-07-05T14:30"],
  ["Fri, 05 Jul 2024 14:30:00 GMT", "2024-07-05T14:30"],
  ["5 Jul 2024 14:30 +0200", "2024-07-05T12:30"],
  [1720189800, "2024-07-05T14:30"],
])("in Adelaide, %j is %s in UTC", (written, utc) => {
  expect(new DateReader(undefined, "Australia/Adelaide").read(written, "at")).toBe(`${utc}:00.000Z`);
});
