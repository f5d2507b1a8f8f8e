// A learner works on a copy in exercises/mine, so the stubs that are tried here are always untouched.
import { AssertionError } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EXERCISES } from "../catalogue.ts";
import { check, explain, stageIn } from "../check.ts";

const failuresOf = async (contract, stage) => (await check(contract, stage)).flatMap(({ failure }) => failure ?? []);

describe.each(Object.entries(EXERCISES))("%s", (name, { contract, real, source }) => {
  test("the real stage passes", async () => {
    expect(await failuresOf(contract, real)).toEqual([]);
    expect(readFileSync(`packages/${source}`, "utf8")).toContain("export");
  });

  test("the solution passes", async () => {
    expect(await failuresOf(contract, await stageIn(`exercises/solutions/${name}.ts`))).toEqual([]);
  });

  test("the stub runs, and is turned down with advice", async () => {
    const failures = await failuresOf(contract, await stageIn(`exercises/stubs/${name}.ts`));
    expect(failures).not.toEqual([]);
    for (const failure of failures) {
      expect(failure.cause ?? failure).toBeInstanceOf(AssertionError);
      expect(failure.cause ?? failure).toMatchObject({ generatedMessage: false });
    }
  });
});

test("every stub is an exercise, and a lesson sets each one", () => {
  const names = Object.keys(EXERCISES);
  expect(readdirSync("exercises/stubs").sort()).toEqual(names.map((name) => `${name}.ts`).sort());
  const index = readFileSync("curriculum/README.md", "utf8");
  for (const name of names) expect(index).toMatch(new RegExp(`^\\| \\d+ \\|.*\`${name}\``, "m"));
});

test("a failure shows the advice, both values and the smallest input", async () => {
  const [failure] = await failuresOf(EXERCISES.merge.contract, await stageIn("exercises/stubs/merge.ts"));
  expect(explain(failure).map((line) => line.split(/:|,/)[0])).toEqual([
    "Open with the top score of each list",
    "expected",
    "got",
    "smallest failing input",
  ]);
});
