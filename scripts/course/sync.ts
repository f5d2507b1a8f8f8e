// npm run lab:sync [-- NAME...]    writes each lab's output into its page, and reports what that cannot mend
// npm run lab:sync -- --check      only reports
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { lessonCalled, lessons, outputOf, pageOf } from "./lessons.ts";
import { problemsOf, refill } from "./page.ts";

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });

for (const { name } of positionals.length > 0 ? new Set(positionals.map(lessonCalled)) : lessons) {
  const output = await outputOf(name);
  const before = readFileSync(pageOf(name), "utf8");
  const page = values.check ? before : refill(before, name, output);
  if (page !== before) {
    writeFileSync(pageOf(name), page);
    console.log(`${pageOf(name)}: rewritten. Reread the prose around its tables.`);
  }
  for (const problem of problemsOf(page, name, output)) {
    console.error(`${pageOf(name)}: ${problem}`);
    process.exitCode = 1;
  }
}
