import { expect, test } from "vitest";
import { chart } from "../chart.ts";
import { ALL_ARMS } from "../design.ts";
import { tables } from "../tables.ts";

function question(kind, f1s = {}, arms = ALL_ARMS) {
  const score = (arm) => ({ recall: 1, f1: f1s[arm] ?? 0.5, logProbability: -2, tokens: 300 });
  return { id: "c/0", kind, arms: Object.fromEntries(arms.map((arm) => [arm, score(arm)])) };
}
const tablesOf = (scores) => tables({ scores, repeat: [] });
const cells = (table, label) =>
  table
    .split("\n")
    .find((row) => row.includes(label))
    .split("|")
    .map((cell) => cell.trim());

test("each kind of question is judged on its own questions", () => {
  const scores = [
    ...Array(5).fill(question("temporal", { oracleHoles: 0.25 })),
    ...Array(4).fill(question("multi-hop", { oracleHoles: 1 })),
  ];
  const table = tablesOf(scores)["Holes by kind of question"];
  expect(cells(table, "5 temporal, oracle")).toEqual(expect.arrayContaining(["+25.00", "5 / 0", "better"]));
  expect(cells(table, "4 multi-hop, oracle")).toEqual(expect.arrayContaining(["-50.00", "0 / 4", "worse"]));
});

test("an arm is reported only once every question has it", () => {
  const complete = Array(4).fill(question("temporal", { whole: 0.25 }));
  expect(cells(tablesOf(complete)["A part against the whole"], "oracle, re-packed − whole")).toContain("+25.00");
  expect(chart(complete)).toContain("− whole");

  const older = ALL_ARMS.filter((arm) => arm !== "whole");
  const partial = [...complete, question("temporal", {}, older)];
  expect(JSON.stringify(tablesOf(partial)) + chart(partial)).not.toContain("whole");
});
