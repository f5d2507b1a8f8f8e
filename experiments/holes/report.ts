// Prints the tables for a folder of scores, by default the committed one, and draws chart.svg there.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chart } from "./chart.ts";
import { COMMITTED_RESULTS, readResults } from "./scores.ts";
import { tables } from "./tables.ts";

const folder = process.argv[2] ?? COMMITTED_RESULTS;
const results = readResults(folder);
if (results.scores.length === 0) {
  console.error(`error: There are no scores in ${folder}. Name the folder that run.ts wrote to.`);
  process.exit(1);
}

for (const [title, table] of Object.entries(tables(results))) console.log(`### ${title}\n\n${table}\n`);
const file = join(folder, "chart.svg");
writeFileSync(file, chart(results.scores));
console.error(`Drew ${file}`);
