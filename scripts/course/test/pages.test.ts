import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { lessons } from "../lessons.ts";

const run = (script, ...args) =>
  spawnSync(process.execPath, ["--import=tsx", `scripts/course/${script}.ts`, ...args], { encoding: "utf8" });

test("every page says what its lab says", () => {
  const { stderr, status } = run("sync", "--check");
  expect(stderr).toBe("");
  expect(status).toBe(0);
});

test("the index lists every lab and every page", () => {
  const names = lessons.map(({ name }) => name);
  const filesIn = (folder, ending) => readdirSync(folder).filter((file) => file.endsWith(ending));
  expect(filesIn("labs", ".ts").sort()).toEqual(names.map((name) => `${name}.ts`).sort());
  const pages = ["README", "glossary", "further-reading", ...names];
  expect(filesIn("curriculum", ".md").sort()).toEqual(pages.map((name) => `${name}.md`).sort());
});

test("npm run lab lists the lessons, runs one, and refuses one that does not exist", () => {
  expect(run("lab").stdout).toContain(" 7  the-packing-problem");
  expect(run("lab", "7").stdout).toContain("### The budgets");
  expect(run("lab", "99")).toMatchObject({ status: 1, stderr: expect.stringContaining('no lesson called "99"') });
});

test("a lab ends quietly when its reader closes the pipe", async () => {
  const lab = spawn(process.execPath, ["--import=tsx", "scripts/course/lab.ts", "keyword-and-vector-search"]);
  lab.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(lab.stderr), once(lab, "close")]);
  expect(stderr).not.toContain("EPIPE");
  expect(status).toBe(0);
});
