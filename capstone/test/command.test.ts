import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished, test } from "vitest";

// A reader who is part of the way through. Their decompose leaves out whatever is in brackets, as memlab's does not.
mkdirSync(".cache", { recursive: true });
const folder = mkdtempSync(".cache/capstone-");
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(
  join(folder, "decompose.ts"),
  `import split from "../../exercises/solutions/decompose.ts";
  export default (question) => split(question.split(" [")[0]);`,
);
cpSync("exercises/solutions/budget.ts", join(folder, "budget.ts"));
cpSync("exercises/stubs/packing.ts", join(folder, "packing.ts"));
writeFileSync(join(folder, "merge.ts"), "export default (");

const COMMAND = ["--import=tsx", "capstone/main.ts"];
// With no model to be had, as on a fresh clone with no network.
const env = { ...process.env, MEMLAB_MODEL_FOLDER: join(folder, "no-model"), MEMLAB_DB: join(folder, "other.db") };
const run = (...flags) => spawnSync(process.execPath, [...COMMAND, ...flags], { encoding: "utf8", env });
const rowsOf = (text) => text.split("\n").map((line) => line.split(/ *\| */).slice(1, -1));

test("it says whose each part is, and scores the whole beside memlab", () => {
  const { stdout, stderr, status } = run("--from", folder);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  expect(rowsOf(stdout)).toEqual(
    expect.arrayContaining([
      ["store", "memlab's stand-in", "not started: npm run exercise -- store"],
      ["merge", "memlab's stand-in", "fails: npm run exercise -- merge"],
      ["packer", `${folder}/budget.ts`, "fails: npm run exercise -- packing"],
      ["decompose", `${folder}/decompose.ts`, "passes"],
    ]),
  );
  const [, yours, memlabs, wins, losses] = rowsOf(stdout).find(([kind]) => kind === "all");
  expect(Number.parseInt(yours, 10)).toBeGreaterThan(20);
  expect(Number.parseInt(yours, 10) - Number.parseInt(memlabs, 10)).toBe(wins - losses);
});

test("it answers a new question with both memories, by keyword if it must", () => {
  const { stdout, stderr } = run("--from", folder, "--ask", "Who teaches the veena? [be brief]");
  expect(stdout).toMatch(/^Yours searched for "Who teaches the veena\?",.*in a crate.*^memlab searched.*in a crate/ms);
  expect(stderr).toContain("by keyword alone");
});

test("the solutions fill every part, and hold a chat", () => {
  const { stdout, stderr } = run("--solutions", "--chat");
  expect(stderr).toBe("");
  expect(stdout).toContain("exercises/solutions/pins.ts");
  expect(stdout).not.toContain("stand-in");
  expect(stdout).toContain("- user: My hotel booking in Kochi is KX-2291");
});

test.each([
  [["--budget", "lots"], "whole number"],
  [["--ask", " "], "Give a question"],
  [["--from", "nowhere"], "no folder"],
])("it refuses %j", (flags, message) => {
  expect(run(...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("the inspector's answers come from the reader's stages, whatever MEMLAB_DB says", async () => {
  const child = spawn(process.execPath, [...COMMAND, "--from", folder, "--keyword-only", "--open"], { env });
  onTestFinished(() => child.kill());
  let link = null;
  for await (const line of createInterface(child.stdout)) {
    link = /(http:\/\/127\.0\.0\.1:\d+)\/#token=(\S+)/.exec(line);
    if (link) break;
  }
  const response = await fetch(`${link[1]}/inspect/ask`, {
    method: "POST",
    headers: { authorization: `Bearer ${link[2]}`, "content-type": "application/json" },
    body: JSON.stringify({ user: "priya", question: "Who is Wren? [be brief]", budget: 100 }),
  });
  const { queries, kept } = await response.json();
  const best = kept.find(({ memory }) => memory.text.includes("Wren"));
  expect(queries).toEqual(["Who is Wren?"]);
  expect(best.signals[0].meaning).toBe("keyword search put it in place 1");

  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
