import { isAbsolute, parse, relative } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { MINE, TIME_LIMIT } from "../../exercises/attempt.ts";
import { exerciseNames } from "../../exercises/exercise.ts";
import { showHint } from "./exercise/hints.ts";
import { ALL_PASS, list, nextExercise } from "./exercise/progress.ts";
import { checkAndReport } from "./exercise/report.ts";
import { start, type Workspace } from "./exercise/start.ts";
import { watch } from "./exercise/watch.ts";

const HOW_TO_START = `Start or check one with: npm run exercise -- pack
Or take the next, and check it as you save: npm run exercise -- next --watch`;

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}

function insideClone(folder: string): string {
  const path = relative(".", folder);
  if (path.startsWith("..") || isAbsolute(path)) {
    throw new InvalidArgumentError("It must be inside this clone, or your files could not import memlab.");
  }
  return path || ".";
}

const command = new Command("npm run exercise --")
  .description("With no name, lists the exercises and which of them pass. With one, makes your copy and checks it.")
  .argument("[name]", 'an exercise, or "next" for the first that does not pass yet')
  .option("-w, --watch", "check again whenever you save")
  .option("--hint", "show one more hint")
  .option("--folder <path>", "where your files are", insideClone, MINE)
  .option("--time-limit <seconds>", "processor time for one check", seconds, TIME_LIMIT)
  .parse();

const { watch: watching, hint, ...workspace } = command.opts<Workspace & { watch?: true; hint?: true }>();

async function work(wanted: string): Promise<void> {
  // The path of a reader's file names its exercise too.
  const name = wanted === "next" ? await nextExercise(workspace) : parse(wanted).name;
  if (name === undefined) return console.log(ALL_PASS);
  if (!exerciseNames().includes(name)) {
    command.error(`There is no exercise called "${wanted}". \`npm run exercise\` lists them.`);
  }

  if (hint) await showHint(name, workspace);
  if (watching) await watch(name, workspace);
  else if (!hint) {
    await start(name, workspace);
    if (await checkAndReport(name, workspace)) console.log("Go on with: npm run exercise -- next");
    else {
      console.log(`For a hint: npm run exercise -- ${name} --hint`);
      process.exitCode = 1;
    }
  }
}

const [wanted] = command.args;
if (wanted === undefined && !watching && !hint) {
  console.log(`\n${(await list(workspace)) ? ALL_PASS : HOW_TO_START}`);
} else await work(wanted ?? "next");
