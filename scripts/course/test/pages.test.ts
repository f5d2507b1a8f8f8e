import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lessons } from "../lessons.ts";

const run = (script, ...args) =>
  spawnSync(process.execPath, ["--import=tsx", `scripts/course/${script}.ts`, ...args], { encoding: "utf8" });

test("every page says what its lab says", () => {
  const { stderr, status } = run("sync", "--check");
  expect(stderr).toBe("");
  expect(status).toBe(0);
});

test("the index lists every lab and every page, and each page leads to the next", () => {
  const names = lessons.map(({ name }) => name);
  const filesIn = (folder, ending) => readdirSync(folder).filter((file) => file.endsWith(ending));
  expect(filesIn("labs", ".ts").sort()).toEqual(names.map((name) => `${name}.ts`).sort());
  expect(filesIn("curriculum", ".md").sort()).toEqual(["README", ...names].map((name) => `${name}.md`).sort());
  for (const [index, next] of names.slice(1).entries()) {
    const lastLine = readFileSync(`curriculum/${names[index]}.md`, "utf8").trim().split("\n").at(-1);
    expect(lastLine, names[index]).toContain(`](${next}.md)`);
  }
});

test("npm run lab lists the lessons, runs one, and refuses one that does not exist", () => {
  expect(run("lab").stdout).toContain(" 7  the-packing-problem");
  expect(run("lab", "7").stdout).toContain("### The budgets");
  expect(run("lab", "99")).toMatchObject({ status: 1, stderr: expect.stringContaining('no lesson called "99"') });
});
