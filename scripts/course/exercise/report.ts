import { styleText } from "node:util";
import { type CheckOptions, checkAttempts, fileOf, type Result } from "../../../exercises/attempt.ts";
import { loadExercise } from "../../../exercises/exercise.ts";

export const coloured = (colour: "green" | "red", text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;

const indented = (text: string): string => text.replace(/^/gm, "      ");

/** Only one, and an example if any failed: a property's input is harder to read, and often has the same cause. */
function showFailure(failed: Result[]): void {
  const { title, problem, printed = [] } = failed.find(({ fromProperty }) => !fromProperty) ?? failed[0]!;
  console.log(`\nMend this first: ${title}\n${indented(problem!)}`);
  if (printed.length > 0) console.log(`\nThe last that your code printed there:\n${indented(printed.join("\n"))}`);
}

/** Says whether it passes. */
export async function checkAndReport(name: string, options: CheckOptions): Promise<boolean> {
  const file = fileOf(name, options.folder);
  const [checked, { source, contract }] = await Promise.all([checkAttempts([name], options), loadExercise(name)]);
  const results = checked.get(name) ?? [{ title: "the file loads", problem: `${file} is not there.` }];
  for (const { title, problem } of results) {
    console.log(`${problem ? coloured("red", "FAIL") : coloured("green", "pass")}  ${title}`);
  }

  const failed = results.filter(({ problem }) => problem);
  const total = Object.keys(contract).length;
  if (failed.length === 0) {
    console.log(`\nAll ${total} pass. Now compare yours with the real stage, in packages/${source}.`);
    return true;
  }
  showFailure(failed);
  console.log(`\n${results.length - failed.length} of ${total} pass. Edit ${file}.`);
  return false;
}
