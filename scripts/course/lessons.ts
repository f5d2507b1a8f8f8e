import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { format } from "node:util";

export type Lesson = { number: number; name: string; title: string };

// A row of the index's table of lessons, which is the one list of them.
const ROW = /^\| (\d+) \| \[(.+?)\]\(([\w-]+)\.md\)/gm;

export const pageOf = (name: string): string => `curriculum/${name}.md`;
export const labOf = (name: string): string => `labs/${name}.ts`;

export const lessons: Lesson[] = [...readFileSync(pageOf("README"), "utf8").matchAll(ROW)].map(
  ([, number, title, name]) => ({ number: Number(number), name: name!, title: title! }),
);

/** By its number, its name, or the path of its page or lab. Anything else ends the program. */
export function lessonCalled(wanted: string): Lesson {
  const found = lessons.find(({ number, name }) => Number(wanted) === number || parse(wanted).name === name);
  if (found) return found;
  console.error(`There is no lesson called "${wanted}". \`npm run lab\` lists them.`);
  process.exit(1);
}

/** Runs a lab in this process, so that all the labs load the tokenizer only once. */
export async function runLab(name: string, args: readonly string[] = []): Promise<void> {
  process.argv = [process.execPath, labOf(name), ...args];
  await import(new URL(`../../${labOf(name)}`, import.meta.url).href);
}

/** What a lab prints. A module runs once, so call this once for each. */
export async function outputOf(name: string): Promise<string> {
  const lines: string[] = [];
  const { log } = console;
  console.log = (...values) => lines.push(format(...values));
  try {
    await runLab(name);
  } finally {
    console.log = log;
  }
  return lines.join("\n");
}
