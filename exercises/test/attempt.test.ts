import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { checkAttempts, loadAttempts } from "../attempt.ts";

mkdirSync(".cache", { recursive: true });
const folder = mkdtempSync(".cache/attempts-");
afterAll(() => rmSync(folder, { recursive: true }));

test("only a stage that passes is loaded", async () => {
  cpSync("exercises/solutions/decompose.ts", `${folder}/decompose.ts`);
  cpSync("exercises/stubs/fusion.ts", `${folder}/fusion.ts`);
  const attempts = await loadAttempts(["pack", "fusion", "decompose"], folder);
  expect(attempts.get("pack")).toEqual({ status: "not started" });
  expect(attempts.get("fusion")).toEqual({ status: "fails" });
  expect(attempts.get("decompose").stage("Who rang and who came?")).toEqual(["Who rang", "who came?"]);
});

test.each([
  ["loops as it loads", "for (;;);", "Look for an endless loop"],
  ["imports what is not there", 'import { x } from "./gone.ts"; export default () => x;', "gone.ts"],
  ["throws what is not an error", 'export default () => { throw "not yet"; };', "not yet"],
  ["recurses without end", "export default function again() { return [again()]; }", "threw at .*merge.ts:1:"],
  ["returns nothing", "export default () => {};", "expected: an array of hits\ngot: +undefined"],
  ["is async, and rejects", 'export default async () => { throw new Error("late"); };', "Error: late"],
  ["exits with success", "export default () => process.exit(0);", "ended the process"],
])("a file that %s fails with a reason", async (_what, source, reason) => {
  writeFileSync(`${folder}/merge.ts`, source);
  const results = (await checkAttempts(["merge"], { folder, timeLimit: 1 })).get("merge");
  expect(results.find(({ problem }) => problem).problem).toMatch(new RegExp(reason));
});
