import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lessons, pageOf } from "../lessons.ts";

const read = (name) => readFileSync(pageOf(name), "utf8");
const names = lessons.map(({ name }) => name);
const index = read("README");

const cellsOf = (row) =>
  row
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim());
const linksIn = (text) => [...text.matchAll(/\]\(([\w-]+)\.md\)/g)].map(([, name]) => name);
const sectionOf = (page, title) => page.split(`\n## ${title}\n`)[1]?.split("\n## ")[0] ?? "";

// In the index's diagram, "a --> b & c" says that b and c need a.
const arrows = [...index.matchAll(/^ +([\w-]+) --> (.+)$/gm)].flatMap(([, from, targets]) =>
  targets.split(" & ").map((to) => ({ from, to })),
);

test("the index numbers its lessons from one, and its diagram has each under that number", () => {
  expect(lessons.map(({ number }) => number)).toEqual(names.map((_, place) => place + 1));
  const boxes = [...index.matchAll(/^ +([\w-]+)\["(\d+) /gm)].map(([, name, number]) => `${number} ${name}`);
  expect(boxes).toEqual(lessons.map(({ number, name }) => `${number} ${name}`));
  expect(names).toEqual(expect.arrayContaining(arrows.flatMap(({ from, to }) => [from, to])));
});

describe.each(lessons)("$name", ({ name, number, title }) => {
  const next = names[number];

  test("opens with its title, stage, level and time", () => {
    const [heading, , columns, , row] = read(name).split("\n");
    expect(heading).toBe(`# ${title}`);
    expect(cellsOf(columns)).toEqual(["Stage", "Level", "Time", "Read first"]);
    const [stage, level, time] = cellsOf(row);
    expect(stage).not.toBe("");
    expect(["beginner", "intermediate", "advanced"]).toContain(level);
    expect(time).toMatch(/^\d+ minutes$/);
  });

  test("needs only earlier lessons, the ones that the index's diagram shows", () => {
    const readFirst = cellsOf(read(name).split("\n")[4])[3];
    const needs = linksIn(readFirst);
    if (needs.length === 0) expect(readFirst).toBe("nothing");
    expect(names.slice(0, number - 1)).toEqual(expect.arrayContaining(needs));
    expect(needs.sort()).toEqual(arrows.flatMap(({ from, to }) => (to === name ? [from] : [])).sort());
  });

  test("says how to detect and how to mend each failure", () => {
    const [columns, , ...failures] = (sectionOf(read(name), "Failure modes").match(/^\|.*/gm) ?? []).map(cellsOf);
    expect(columns).toEqual(["Symptom", "Cause", "How to detect it", "How to mend it"]);
    expect(failures).not.toEqual([]);
    for (const cells of failures) expect(cells.filter(Boolean), cells[0]).toHaveLength(4);
  });

  test("closes with questions, its part in the capstone, and the next lesson", () => {
    const page = read(name);
    const closing = next ? "What this adds to the capstone" : "What you have built";
    expect(page.match(/(?<=^## ).+/gm).slice(-3)).toEqual(["Failure modes", "Questions", closing]);
    expect(
      sectionOf(page, closing)
        .replace(/^Next: .*/m, "")
        .trim(),
    ).not.toBe("");
    if (next) expect(page.trim().split("\n").at(-1)).toMatch(new RegExp(`^Next: \\[.+\\]\\(${next}\\.md\\)`));
  });

  test("sets the exercises that the index gives it", () => {
    const listed = cellsOf(index.match(new RegExp(`^\\| ${number} \\|.*`, "m"))[0])[3].match(/(?<=`)\w+(?=`)/g) ?? [];
    const set = read(name).match(/(?<=npm run exercise -- )\w+/g) ?? [];
    expect(set).toEqual(expect.arrayContaining(listed));
  });
});
