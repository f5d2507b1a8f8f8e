// npm run break                     lists the sabotages
// npm run break -- merge            runs its invariant's test with that one applied
// npm run break -- merge --stage    runs every test of the owning stage with it, which can take minutes
// npm run break -- --all            proves that each is caught by its invariant's test
import { type Failure, runTests } from "./run-tests.ts";
import { guardOf, loadSabotage, misfit, type Sabotage, sabotageNames } from "./sabotage.ts";

const row = (name: string, { owner, invariant }: Sabotage): string =>
  `${name.padEnd(14)}${owner.padEnd(10)}${invariant}`;

function show({ title, file, reasons }: Failure): void {
  console.log(`FAIL  ${[title, file, ...reasons].join("\n      ")}\n`);
}

/** Shows the edit, and how it fails the invariant's test, or all the tests of its owner. */
async function demonstrate(sabotage: Sabotage, wholeStage: boolean): Promise<boolean> {
  const { owner, invariant, file, find, replace } = sabotage;
  console.log(`The ${owner} stage promises: ${invariant}.\n\nThis edit is made to ${file} as it loads:\n`);
  const [path, title] = wholeStage ? [`packages/${owner}/`] : [sabotage.test, guardOf(sabotage)];
  console.log(`  - ${find}\n  + ${replace}\n\nTesting with ${path} ...\n`);

  const { passed, failures } = await runTests(sabotage, path, title);
  // A contract runs once for each set-up of its stage, and mostly fails alike in all.
  new Map(failures.map((failure) => [JSON.stringify(failure), failure])).forEach(show);

  const caught = failures.some(({ title }) => title === guardOf(sabotage));
  const verdict = caught ? "Caught by the test that owns the invariant." : `NOT CAUGHT by "${guardOf(sabotage)}".`;
  console.log(`${failures.length} failed and ${passed} passed. ${verdict} No file was changed.`);
  if (!wholeStage) console.log("To see which of the stage's other tests notice, add --stage.");
  return caught;
}

/** Runs only the test that guards the invariant. */
async function prove(name: string, sabotage: Sabotage): Promise<boolean> {
  const { failures } = await runTests(sabotage, sabotage.test, guardOf(sabotage));
  const caught = failures.some(({ title }) => title === guardOf(sabotage));
  console.log(`${caught ? "caught" : "NOT CAUGHT"}  ${row(name, sabotage)}`);
  if (!caught) failures.forEach(show);
  return caught;
}

const FLAGS = ["--all", "--stage"];
const names = sabotageNames();
const given = process.argv.slice(2);
const all = given.includes("--all");
const chosen = all ? names : given.filter((name) => names.includes(name));
const unknown = given.find((name) => !FLAGS.includes(name) && !names.includes(name));

if (unknown !== undefined) {
  console.error(`There is no sabotage called "${unknown}". Choose from: ${names.join(", ")}, or --all.`);
  process.exitCode = 1;
} else if (chosen.length === 0) {
  for (const name of names) console.log(row(name, await loadSabotage(name)));
  console.log("\nRun one with: npm run break -- merge");
} else {
  const caught: boolean[] = [];
  for (const name of chosen) {
    const sabotage = await loadSabotage(name);
    const problem = misfit(sabotage);
    if (problem) console.error(`${name}: ${problem}`);
    caught.push(!problem && (await (all ? prove(name, sabotage) : demonstrate(sabotage, given.includes("--stage")))));
  }
  // vitest has set this to 1, but here a failing test is the success.
  process.exitCode = caught.every(Boolean) ? 0 : 1;
}
