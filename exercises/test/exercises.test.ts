// A reader works on a copy in exercises/mine, so the stubs that are tried here are always untouched.
import { AssertionError } from "node:assert";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { check, stageIn } from "../check.ts";
import { exerciseNames, loadExercise } from "../exercise.ts";
import { withEdits } from "../wrong-answer.ts";

mkdirSync(".cache", { recursive: true });
const scratch = mkdtempSync(".cache/wrong-answers-");
afterAll(() => rmSync(scratch, { recursive: true }));

const failuresOf = async (contract, stage) => (await check(contract, stage)).flatMap(({ failure }) => failure ?? []);

function expectAdvice(failure) {
  expect(failure?.cause ?? failure).toBeInstanceOf(AssertionError);
  expect(failure.cause ?? failure).toMatchObject({ generatedMessage: false });
}

for (const name of exerciseNames()) {
  const { contract, real, source } = await loadExercise(name);
  const wrongAnswers = existsSync(`exercises/wrong-answers/${name}.ts`)
    ? (await import(`../wrong-answers/${name}.ts`)).default
    : {};

  describe(name, () => {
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
      failures.forEach(expectAdvice);
    });

    for (const [index, [mistake, edits]] of Object.entries(wrongAnswers).entries()) {
      test(`an answer that ${mistake} is turned down with advice`, async () => {
        const file = `${scratch}/${name}-${index}.ts`;
        writeFileSync(file, withEdits(readFileSync(`exercises/solutions/${name}.ts`, "utf8"), edits));
        expectAdvice((await failuresOf(contract, await stageIn(file)))[0]);
      });
    }
  });
}

test("every stub is an exercise, and a lesson sets each one", () => {
  const names = exerciseNames();
  expect(readdirSync("exercises/stubs").sort()).toEqual(names.map((name) => `${name}.ts`).sort());
  const index = readFileSync("curriculum/README.md", "utf8");
  for (const name of names) expect(index).toMatch(new RegExp(`^\\| \\d+ \\|.*\`${name}\``, "m"));
});
