import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chart } from "../chart.ts";
import { ALL_ARMS, QUESTIONS } from "../design.ts";
import { COMMITTED_RESULTS, readResults } from "../scores.ts";

const { scores } = readResults(COMMITTED_RESULTS);

test("the recorded run has every arm for every question", () => {
  expect(new Set(scores.map(({ id }) => id)).size).toBe(QUESTIONS);
  for (const { arms } of scores) expect(Object.keys(arms).sort()).toEqual(ALL_ARMS.toSorted());
});

test("the chart is the one that report.ts draws from the recorded scores", () => {
  expect(readFileSync(join(COMMITTED_RESULTS, "chart.svg"), "utf8")).toBe(chart(scores));
});
