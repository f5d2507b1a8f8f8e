// npm run break             lists the sabotages
// npm run break -- merge    runs the owning stage's tests with that one applied
// npm run break -- --all    proves that each is caught by its invariant's test
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { JsonTestResults } from "vitest/reporters";
import { loadSabotage, type Sabotage, sabotageNames } from "./sabotage.ts";

/** The titles of the tests that fail while the sabotage is applied. */
function failuresUnder(sabotage: Sabotage, vitestArguments: string[]): string[] {
  if (readFileSync(sabotage.file, "utf8").split(sabotage.find).length !== 2) {
    throw new Error(`${sabotage.file} should hold this text exactly once: ${sabotage.find}`);
  }
  const folder = mkdtempSync(join(tmpdir(), "memlab-break-"));
  const report = join(folder, "report.json");
  const run = ["run", `packages/${sabotage.owner}/`, "--reporter=json", `--outputFile=${report}`, ...vitestArguments];
  spawnSync(process.execPath, ["node_modules/vitest/vitest.mjs", ...run], {
    env: { ...process.env, MEMLAB_SABOTAGE: JSON.stringify(sabotage) },
    stdio: vitestArguments.includes("--reporter=default") ? "inherit" : "ignore",
  });
  const { testResults }: JsonTestResults = JSON.parse(readFileSync(report, "utf8"));
  rmSync(folder, { recursive: true });
  const tests = testResults.flatMap((file) => file.assertionResults);
  return tests.filter((test) => test.status === "failed").map((test) => test.title);
}

async function isCaught(name: string, showTests: boolean): Promise<boolean> {
  const sabotage = await loadSabotage(name);
  const guard = `invariant: ${sabotage.invariant}`;
  if (showTests) console.log(`In ${sabotage.file}:\n- ${sabotage.find}\n+ ${sabotage.replace}`);
  const caught = failuresUnder(sabotage, showTests ? ["--reporter=default"] : ["-t", "invariant: "]).includes(guard);
  console.log(`${name}: ${caught ? "caught. FAIL" : "NOT CAUGHT by"} ${sabotage.owner} > ${guard}`);
  return caught;
}

const { values, positionals } = parseArgs({ options: { all: { type: "boolean" } }, allowPositionals: true });
const chosen = values.all ? sabotageNames() : positionals;
const unknown = chosen.find((name) => !sabotageNames().includes(name));

if (unknown !== undefined) {
  console.error(`There is no sabotage called "${unknown}". Choose from: ${sabotageNames().join(", ")}.`);
  process.exitCode = 1;
} else if (chosen.length === 0) {
  for (const name of sabotageNames()) {
    const { owner, invariant } = await loadSabotage(name);
    console.log(`${name.padEnd(16)}${owner.padEnd(10)}${invariant}`);
  }
  console.log("\nRun one with: npm run break -- NAME");
} else {
  for (const name of chosen) if (!(await isCaught(name, !values.all))) process.exitCode = 1;
}
