// Measures memlab against its speed targets. docs/speed.md has the method.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, cpus, loadavg } from "node:os";
import { Argument, program } from "commander";
import { buildAll } from "./build.ts";
import { built } from "./built.ts";
import { printTable, type Target } from "./report.ts";
import { SECTIONS } from "./sections.ts";

program
  .name("npm run bench --")
  .addArgument(new Argument("[sections...]", "all of them by default").choices(Object.keys(SECTIONS)))
  .option("--quick", "smaller stores and fewer questions than the targets are set for")
  .parse();
const { quick } = program.opts();

async function run(section: string): Promise<Target[]> {
  const child = fork(built("section"), [section, quick ? "quick" : "full"], { execArgv: [] });
  const targets: Target[] = [];
  child.on("message", (sent: Target[]) => targets.push(...sent));
  const [status] = await once(child, "close");
  return status === 0 ? targets : [{ measure: section, measured: "failed", target: "runs", met: false }];
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
console.log(`${machine}, load average ${loadavg()[0]!.toFixed(1)}\n`);
await buildAll();

const targets: Target[] = [];
for (const section of program.args.length > 0 ? program.args : Object.keys(SECTIONS)) {
  targets.push(...(await run(section)));
}
printTable([
  ["Measure", "Measured", "Target", "Verdict"],
  ...targets.map(({ measure, measured, target, met }) => [measure, measured, target, met ? "met" : "NOT MET"]),
]);
if (quick) console.log("The targets are set for the full sizes, so a quick run's verdicts are only a guide.");
else if (targets.some(({ met }) => !met)) process.exitCode = 1;
