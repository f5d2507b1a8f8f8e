import fc from "fast-check";
import { expect, test } from "vitest";
import { fromWallTime, localDate, timeZoneSchema, toDraft, toWallTime, withoutRecalledBlock } from "../src/index.ts";

const ZONES = ["America/Chicago", "Asia/Kathmandu", "Australia/Lord_Howe", "America/St_Johns", "America/Santiago"];
const anyTime = fc.integer({ min: Date.UTC(1990, 0), max: Date.UTC(2037, 0) });
// The hours around a change of the clocks in each of those zones that has one.
const nearChange = fc
  .tuple(
    fc.constantFrom("2025-03-09", "2025-11-02", "2025-04-05", "2025-10-04", "2025-09-07", "2006-10-29"),
    fc.integer({ min: -96, max: 192 }),
  )
  .map(([date, quarters]) => Date.parse(date) + quarters * 900_000);

test("wall time is what Intl shows, and leads back to the first moment that shows it", () => {
  const clocks = new Map(
    ZONES.map((timeZone) => [
      timeZone,
      new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" }),
    ]),
  );
  const property = fc.property(fc.oneof(anyTime, nearChange), fc.constantFrom(...ZONES), (time, zone) => {
    const wall = toWallTime(time, zone);
    const shown = clocks.get(zone).format(time);
    expect(new Date(wall).toISOString().slice(0, 19).replace("T", " ")).toBe(shown);
    expect(localDate(time, zone)).toBe(shown.slice(0, 10));
    expect(fromWallTime(wall, zone)).toBeLessThanOrEqual(time);
    expect(toWallTime(fromWallTime(wall, zone), zone)).toBe(wall);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  ["a date alone", "2025-07-01", "America/Chicago", "2025-07-01T05:00"],
  ["a time with no offset", "2025-01-01 09:00", "Asia/Kathmandu", "2025-01-01T03:15"],
  ["a skipped hour", "2025-03-09T02:30", "America/Chicago", "2025-03-09T08:30"],
  ["a repeated hour", "2025-11-02T01:30", "America/Chicago", "2025-11-02T06:30"],
  ["a date with no midnight", "2025-09-07", "America/Santiago", "2025-09-07T04:00"],
  ["a time in UTC", "2025-07-01t10:00:00z", "America/Chicago", "2025-07-01T10:00"],
  ["a time with an offset", "2025-07-01T10:00:00.000-0200", "America/Chicago", "2025-07-01T12:00"],
  ["milliseconds", Date.UTC(2025, 6, 1), "America/Chicago", "2025-07-01T00:00"],
])("%s is read in a zone", (_, at, zone, utc) => {
  const stored = `${utc}:00.000Z`;
  expect(toDraft({ text: "x", at, storedAt: at }, "memory", zone)).toEqual({ text: "x", at: stored, storedAt: stored });
});

test("a zone has one name, however it is spelt", () => {
  expect(["europe/paris", "Etc/UTC"].map((name) => timeZoneSchema.parse(name))).toEqual(["Europe/Paris", "UTC"]);
});

test.each(["", "Paris", "Mars/Olympus+03", "+02:00", 2])("%j is no zone", (name) => {
  expect(timeZoneSchema.safeParse(name).success).toBe(false);
});

test("a block whose header says what today is, is left out of a transcript", () => {
  const block = "Recalled memories (today is 2 June 2025):\n8 May 2025\n- Ann: old news\n";
  expect(withoutRecalledBlock(`${block}\nMy own words`)).toBe("My own words");
  const prose = "Recalled memories (today is a good day):\n- the lake\n";
  expect(withoutRecalledBlock(prose)).toBe(prose);
});
