// npm run lab:sync [-- NAME...]    writes each lab's output into its page, and reports what that cannot mend
import { readFileSync, writeFileSync } from "node:fs";
import { lessonCalled, lessons, outputOf, pageOf } from "./lessons.ts";
import { problemsOf, refill } from "./page.ts";

const chosen = process.argv.slice(2).map(lessonCalled);

for (const { name } of chosen.length > 0 ? chosen : lessons) {
  const output = await outputOf(name);
  const page = readFileSync(pageOf(name), "utf8");
  const fresh = refill(page, name, output);
  if (fresh !== page) {
    writeFileSync(pageOf(name), fresh);
    console.log(`${pageOf(name)}: rewritten. Reread the prose around its tables.`);
  }
  for (const problem of problemsOf(fresh, name, output)) {
    console.error(`${pageOf(name)}: ${problem}`);
    process.exitCode = 1;
  }
}
