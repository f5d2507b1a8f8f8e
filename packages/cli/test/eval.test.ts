import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { memlab, root, tempFolder } from "./memlab.ts";

const example = (name) => join(root, "examples/eval", name);
const evaluate = (args, cwd) => memlab(["eval", example("questions.json"), "--keyword-only", ...args], { cwd });

test("prints a table with the example arms, and writes a page", async () => {
  const page = join(tempFolder(), "new", "report.html");
  const stages = ["--stages", "./word-overlap.ts", "--stages", "no-splitting.ts"];
  const { status, stdout } = await evaluate([...stages, "--html", page], example("."));
  expect(status).toBe(0);
  for (const arm of ["newest first", "memlab", "word-overlap.ts - memlab", "no-splitting.ts - memlab", "oracle"]) {
    expect(stdout).toContain(`| ${arm} `);
  }
  expect(readFileSync(page, "utf8")).toContain("Worst misses of word-overlap.ts");
});

test("--json is all of standard output, even when a file of named stages logs", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "mine.ts"), 'console.log("loaded"); export const merge = (): never[] => [];');
  const { stdout, stderr } = await evaluate(["--json", "--budget", "200, 10 %", "--stages", "mine.ts"], cwd);
  const { budgets, overall } = JSON.parse(stdout);
  expect(budgets.map(({ label }) => label)).toEqual(["10%", "200 tokens"]);
  expect(overall.arms.find(({ arm }) => arm === "mine.ts").recall).toEqual([0, 0]);
  expect(stderr).toContain("loaded");
});

test.each([
  [["--budget", "1,500"], /^error: .* is 1\. Give a share such as 2%/],
  [["--stages", "nowhere.ts"], /^error: Cannot load nowhere.ts: /],
])("%j gets one line", async (args, message) => {
  const { status, stdout, stderr } = await evaluate(args, tempFolder());
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
});
