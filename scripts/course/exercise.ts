// npm run exercise            lists the exercises
// npm run exercise -- pack    makes exercises/mine/pack.ts if it is not there, and checks it
import { cpSync, existsSync } from "node:fs";
import { parse } from "node:path";
import { styleText } from "node:util";
import { check, explain, stageIn } from "../../exercises/check.ts";
import { type Exercise, exerciseNames, loadExercise } from "../../exercises/exercise.ts";

const copyOf = (name: string): string => `exercises/mine/${name}.ts`;
const coloured = (colour: "green" | "red", text: string): string =>
  process.stdout.isTTY ? styleText(colour, text) : text;

async function list(): Promise<void> {
  for (const name of exerciseNames()) {
    const { task } = await loadExercise(name);
    console.log(`${name.padEnd(12)}${task}${existsSync(copyOf(name)) ? " (started)" : ""}`);
  }
  console.log("\nStart or check one with: npm run exercise -- pack");
}

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

async function attempt(name: string, { contract, source }: Exercise): Promise<void> {
  const copy = copyOf(name);
  if (!existsSync(copy)) {
    cpSync(`exercises/stubs/${name}.ts`, copy);
    console.log(`Made ${copy}. The task is at the top of it. This is how the stub does:\n`);
  }
  const stage = await stageIn(copy).catch((error) => refuse(`${copy} does not load. ${error}`));
  if (typeof stage !== "function") refuse(`${copy} must keep its \`export default function\`.`);

  const outcomes = await check(contract, stage);
  for (const { title, failure } of outcomes) {
    console.log(`${failure ? coloured("red", "FAIL") : coloured("green", "pass")}  ${title}`);
    if (failure) console.log(`${explain(failure).join("\n").replace(/^/gm, "      ")}\n`);
  }

  const failed = outcomes.filter(({ failure }) => failure).length;
  if (failed > 0) refuse(`\n${failed} of ${outcomes.length} failed. Edit ${copy} and run this again.`);
  console.log(`\nAll ${outcomes.length} pass. Now compare yours with the real stage, in packages/${source}.`);
}

const [wanted] = process.argv.slice(2);
if (wanted === undefined) await list();
else {
  const { name } = parse(wanted);
  if (!exerciseNames().includes(name))
    refuse(`There is no exercise called "${wanted}". \`npm run exercise\` lists them.`);
  await attempt(name, await loadExercise(name));
}
