// A reader works on a copy in exercises/mine, so the stubs that are tried here are always untouched.
import { AssertionError } from "node:assert";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { check, failureOf, stageIn } from "../check.ts";
import { exerciseNames, loadExercise } from "../exercise.ts";
import { explain, isFromProperty } from "../explain.ts";
import { withEdits } from "../wrong-answer.ts";

mkdirSync(".cache", { recursive: true });
const scratch = mkdtempSync(".cache/wrong-answers-");
afterAll(() => rmSync(scratch, { recursive: true }));

// Their rarer mistakes show only against a model of the stage, in the shortest history that the property can find.
const CHECKED_BY_MODEL = ["store", "facts"];

const read = (folder, name) => readFileSync(`exercises/${folder}/${name}.ts`, "utf8");
const failuresOf = async (contract, stage) => (await check(contract, stage)).flatMap(({ failure }) => failure ?? []);

/** As the runner chooses it: an example's, or else a property's. */
async function failureShown(checks, stage) {
  const fromProperties = [];
  for (const check of checks) {
    const failure = await failureOf(check, stage);
    if (failure && !isFromProperty(failure)) return failure;
    if (failure) fromProperties.push(failure);
  }
  return fromProperties[0];
}

function expectAdvice(failure) {
  expect(failure, "The contract accepts it.").toBeDefined();
  expect(failure.cause ?? failure).toBeInstanceOf(AssertionError);
  expect(failure.cause ?? failure).toMatchObject({ generatedMessage: false });
}

function expectSmall(failure, file) {
  const text = explain(failure, file);
  expect(text.split("\n").length, text).toBeLessThanOrEqual(24);
  expect(text.length, text).toBeLessThanOrEqual(1200);
}

for (const name of exerciseNames()) {
  const { contract, real, source, hints, follows } = await loadExercise(name);
  const earlier = follows ? (await loadExercise(follows)).contract : {};
  const wrongAnswers = Object.entries((await import(`../wrong-answers/${name}.ts`)).default);
  // A mistake in this step shows in its own checks, so the test is quicker if they go first.
  const ownChecks = Object.keys(contract).flatMap((title) => (title in earlier ? [] : contract[title]));
  const checks = [...ownChecks, ...Object.values(earlier)];

  describe(name, () => {
    test("the real stage passes", async () => {
      expect(await failuresOf(contract, real)).toEqual([]);
      expect(readFileSync(`packages/${source}`, "utf8")).toContain("export");
    });

    test("the solution passes", async () => {
      expect(await failuresOf(contract, await stageIn(`exercises/solutions/${name}.ts`))).toEqual([]);
    });

    test("the stub runs, and is turned down with advice, first by a small example", async () => {
      const file = `exercises/stubs/${name}.ts`;
      const failures = await failuresOf(contract, await stageIn(file));
      expectAdvice(failures[0]);
      expect(isFromProperty(failures[0])).toBe(false);
      expect(explain(failures[0], file)).toMatch(/^expected: [\s\S]*^got: /m);
      expectSmall(failures[0], file);
      failures.forEach(expectAdvice);
    });

    test("it has several hints and several wrong answers", () => {
      expect(hints.length).toBeGreaterThanOrEqual(3);
      expect(wrongAnswers.length).toBeGreaterThanOrEqual(5);
    });

    if (follows) {
      test(`it carries on from ${follows}: its stub is that solution, and its contract holds that one`, () => {
        expect(read("stubs", name).replace(/^(\/\/.*\n)+/, "")).toBe(read("solutions", follows));
        expect(contract).toMatchObject(earlier);
      });
    }

    for (const [index, [mistake, edits]] of wrongAnswers.entries()) {
      test(`an answer that ${mistake} is turned down with advice`, async () => {
        const file = `${scratch}/${name}-${index}.ts`;
        writeFileSync(file, withEdits(read("solutions", name), edits));
        const failure = await failureShown(checks, await stageIn(file));
        expectAdvice(failure);
        expectSmall(failure, file);
        // No example can catch an answer that was fitted to the examples.
        if (mistake.startsWith("special-cases") || CHECKED_BY_MODEL.includes(name)) return;
        expect(isFromProperty(failure), explain(failure, file)).toBe(false);
      });
    }
  });
}

test("every exercise has a file in each folder, and the lessons set them in this order", () => {
  const names = exerciseNames();
  for (const folder of ["stubs", "solutions", "wrong-answers"]) {
    expect(readdirSync(`exercises/${folder}`).sort()).toEqual(names.map((name) => `${name}.ts`).sort());
  }
  const rows = readFileSync("curriculum/README.md", "utf8").match(/^\| \d+ \|.*/gm);
  expect(names).toEqual(rows.flatMap((row) => row.match(/(?<=`)\w+(?=`)/g) ?? []));
});
