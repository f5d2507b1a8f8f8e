import { expect, test } from "vitest";
import { problemsOf, refill } from "../page.ts";

const output = "### Prices\n\nA header costs 29.\n\n### Budgets\n\nIt passes at 1,077 and at 0.5.\n";
const slot = (key, body = "") => `<!-- lab:${key} -->\n${body}<!-- /lab -->\n`;
const page = refill(`${slot("demo#Prices")}\nBetween.\n\n${slot("demo#Budgets")}`, "demo", output);
const problems = (text, printed = output) => problemsOf(text, "demo", printed).join("\n");

test("a slot holds one section, or the whole output", () => {
  expect(page).toContain(slot("demo#Prices", "A header costs 29.\n"));
  expect(problems(page)).toBe("");
  const whole = refill(slot("demo", "old\n"), "demo", output);
  expect(whole).toBe(slot("demo", output));
  expect(problems(whole)).toBe("");
});

test("a page is stale when it is edited, or when its lab changes", () => {
  expect(problems(page.replace("29", "11"))).toContain("differs from its lab");
  expect(problems(page, output.replace("29", "11"))).toContain("differs from its lab");
});

test.each([
  ["an opening marker", page.replace("<!-- lab:demo#Prices -->", ""), "lost its partner"],
  ["a closing marker", page.replace("<!-- /lab -->", ""), "lost its partner"],
  ["a whole slot", page.slice(page.indexOf("Between")), "no slot <!-- lab:demo#Prices -->"],
  ["every slot", "Only prose.", "no slot"],
  ["a section of the lab", page + slot("demo#Gone"), 'prints no "demo#Gone"'],
])("losing %s is noticed, and a rewrite does not hide it or eat the prose", (_what, damaged, problem) => {
  const rewritten = refill(damaged, "demo", output);
  expect(problems(rewritten)).toContain(problem);
  expect(rewritten.includes("Between.")).toBe(damaged.includes("Between."));
});

test.each(["It costs 30.", "About 2.9% of it.", "| a | 77 |", "From 29 to 5, at most."])(
  "the lab does not print a figure in: %s",
  (prose) => expect(problems(`${page}${prose}`)).toContain("which the lab does not print"),
);

test.each([
  "It costs 29, and passes at 1077 or 0.5.",
  'BM25, o200k, version 0.3.2, `--budget 300`, [a link](part-7.md) and "Pay 500".',
  "3. A step\n\n```sh\nnpm run lab -- 6\n```",
  "| Stage | Level | Time | Read first |\n|---|---|---|---|\n| assemble | beginner | 20 minutes | nothing |",
  "3. A step\n\n   ```sh\n   memlab eval --budget 100,300\n   ```",
  "They found 3.06. <!-- quoted: 3.06 -->",
])("every figure is accounted for in: %s", (prose) => expect(problems(`${page}${prose}`)).toBe(""));
