// Each test has a folder of its own, so a reader's exercises/mine is never touched.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { exerciseNames } from "../../../exercises/exercise.ts";

mkdirSync(".cache", { recursive: true });
const scratch = mkdtempSync(".cache/exercise-");
afterAll(() => rmSync(scratch, { recursive: true }));

const read = (path) => readFileSync(path, "utf8");
const stub = (name) => read(`exercises/stubs/${name}.ts`);
const solution = (name) => read(`exercises/solutions/${name}.ts`);

function folderWith(files = {}) {
  const folder = mkdtempSync(`${scratch}/mine-`);
  for (const [name, source] of Object.entries(files)) writeFileSync(`${folder}/${name}.ts`, source);
  return folder;
}

const commandIn = (folder, args) => ["--import=tsx", "scripts/course/exercise.ts", "--folder", folder, ...args];

const run = (folder, ...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, commandIn(folder, args), (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

test("a name makes the reader's copy, and shows one failure in full", async () => {
  const folder = `${folderWith()}/new`;
  const { status, stdout } = await run(folder, "merge");
  expect(status).toBe(1);
  expect(read(`${folder}/merge.ts`)).toBe(stub("merge"));
  expect(stdout.match(/^FAIL/gm).length).toBeGreaterThan(1);
  expect(stdout.match(/^ +(given|expected|got):/gm).map((label) => label.trim())).toEqual([
    "given:",
    "expected:",
    "got:",
  ]);
  expect(stdout).toMatch(/Mend this first: each list's best hit comes first.*\n +Open with the top score/);
});

test("a copy that passes is left as it is, and its path names it too", async () => {
  const folder = folderWith({ positions: solution("positions") });
  const { status, stdout } = await run(folder, `${folder}/positions.ts`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/All \d+ pass\. .*packages\/assemble\/src\/blocks\.ts/);
  expect(read(`${folder}/positions.ts`)).toBe(solution("positions"));
});

test("the list shows what passes, in the order of the lessons, and outlives a file that ends its process", async () => {
  const folder = folderWith({ bm25: "process.exit(0);", fusion: solution("fusion"), merge: stub("merge") });
  const { status, stdout } = await run(folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^pack +not started .*\nbudget .*\nbm25 +fails .*\nfusion +passes .*\n.*\nmerge +fails /);
  expect(stdout).toContain(`1 of ${exerciseNames().length} pass.`);
  expect(stdout).toContain("Start or check one with");
  expect(readdirSync(folder)).toHaveLength(3);
});

test("once every exercise passes, the list leads on to the capstone", async () => {
  const { stdout } = await run(folderWith(Object.fromEntries(exerciseNames().map((name) => [name, solution(name)]))));
  expect(stdout).toMatch(/ pass\.\n\nEvery exercise passes\..*npm run capstone\n$/);
});

test("next starts the first that does not pass, from the reader's answer to the step before it", async () => {
  const [task] = /^(\/\/.*\n)+/.exec(stub("pack"));
  const answer = `${solution("pack")}// My own words.\n`;
  const folder = folderWith({ pack: task + answer });
  const { stdout } = await run(folder, "next");
  expect(stdout).toContain(`Made ${folder}/budget.ts from your answer to pack.`);
  expect(read(`${folder}/budget.ts`)).toBe(/^(\/\/.*\n)+/.exec(stub("budget"))[0] + answer);
  expect(stdout).toContain("Mend this first: when the whole costs more than its parts");
});

test("a step starts from its stub when the one before it fails", async () => {
  const folder = folderWith({ pack: "export default 1;" });
  await run(folder, "budget");
  expect(read(`${folder}/budget.ts`)).toBe(stub("budget"));
});

test("each call shows one more hint", async () => {
  const folder = folderWith();
  const numbers = async (name) => (await run(folder, name, "--hint")).stdout.match(/^Hint \d/gm);
  expect(await numbers("positions")).toEqual(["Hint 1"]);
  expect(await numbers("positions")).toEqual(["Hint 1", "Hint 2"]);
  expect(await numbers("decompose")).toEqual(["Hint 1"]);
});

test.each([
  [["pakc"], 'no exercise called "pakc"'],
  [["pack", "--wtach"], "Did you mean --watch?"],
  [["pack", "--time-limit", "soon"], "Give a number above 0."],
  [["pack", "--folder", "../elsewhere"], "must be inside this clone"],
])("%j is refused", async (args, message) => {
  const folder = folderWith();
  expect(await run(folder, ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual([]);
});

test("a watch explains each fault of the reader's and goes on, gives hints, and moves to the next", async () => {
  const folder = folderWith();
  const file = `${folder}/decompose.ts`;
  const watcher = spawn(process.execPath, commandIn(folder, ["decompose", "--watch", "--time-limit", "1"]));
  onTestFinished(() => watcher.kill());
  let output = "";
  watcher.stdout.on("data", (chunk) => {
    output += chunk;
  });

  async function outputAfter(action, ending = "then Enter.") {
    output = "";
    action();
    await vi.waitFor(() => expect(output).toContain(ending), { timeout: 100_000 });
    return output;
  }
  const save = (source) => outputAfter(() => writeFileSync(file, source));
  const type = (key, ending) => outputAfter(() => watcher.stdin.write(`${key}\n`), ending);

  expect(await outputAfter(() => {})).toContain("given:    'Who were Bonnie and Clyde?'");
  expect(await save("export default function (question) {\n  return [question;\n}")).toContain(
    `Syntax error at ${file}:2:`,
  );
  expect(await save("export function decompose() {}")).toContain("must keep its `export default function`");

  const thrown = await save(
    "export default function (question) {\n  console.log('asked', question);\n  return question.parts.all;\n}",
  );
  expect(thrown).toMatch(new RegExp(`Your code threw at ${file}:3:\\d+\\n +TypeError`));
  expect(thrown.match(/asked .*/g)).toEqual(["asked Who were Bonnie and Clyde?"]);

  expect(await save("export default function () {\n  for (;;);\n}")).toContain("Look for an endless loop.");
  expect(await save("await new Promise(() => {});")).toContain("a promise that never settles");

  await type("h", "Hint 1 of 3");
  expect(await type("h\nh", "exercises/solutions/decompose.ts")).toContain("Hint 3 of 3");

  expect(await save(solution("decompose"))).toMatch(/All \d+ pass/);
  expect(await type("n")).toContain(`Watching ${folder}/merge.ts`);

  watcher.stdin.write("q\n");
  expect(await once(watcher, "exit")).toEqual([0, null]);
}, 300_000);
