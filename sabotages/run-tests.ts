import { relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Plugin } from "vitest/config";
import { startVitest } from "vitest/node";
import type { Sabotage } from "./sabotage.ts";

export type Failure = { title: string; file: string; reasons: string[] };

type Thrown = { message: string; cause?: Thrown; diff?: string };

const MOST_DIFFERENCES = 8;

/** Makes the edit while vitest loads the file. */
const editing = ({ file, find, replace }: Sabotage): Plugin => ({
  name: "sabotage",
  enforce: "pre",
  transform: (source, path) => (path.endsWith(`/${file}`) ? source.replace(find, () => replace) : null),
});

/** The lines of vitest's comparison that differ: "-" was expected, and "+" came back. */
function differencesIn(diff: string): string[] {
  const lines = stripVTControlCharacters(diff).split("\n");
  return lines.filter((line) => /^([+-] |Expected: |Received: )/.test(line)).slice(0, MOST_DIFFERENCES);
}

/** The gist of an error. fast-check wraps it, and names the smallest input that it could find to cause it. */
function reasonsOf({ message, cause, diff = "" }: Thrown): string[] {
  const input = /^Counterexample: (.*)/m.exec(message)?.[1];
  if (input && cause) return [...reasonsOf(cause), `smallest failing input: ${input}`];
  return [...message.split("\n", 1), ...differencesIn(diff)];
}

/** Runs the tests under `path` with the sabotage applied, or only the one with the given title. */
export async function runTests(
  sabotage: Sabotage,
  path: string,
  title?: string,
): Promise<{ passed: number; failures: Failure[] }> {
  const options = { watch: false, silent: true, reporters: [{}], testNamePattern: title };
  const vitest = await startVitest("test", [path], options, { plugins: [editing(sabotage)] });
  const modules = vitest.state.getTestModules();

  const failures = modules.flatMap((module) => {
    const file = relative(".", module.moduleId);
    const failed = [...module.children.allTests("failed")];
    return [
      ...module.errors().map((error) => ({ title: "the file does not load", file, reasons: reasonsOf(error) })),
      ...failed.map((test) => ({ title: test.name, file, reasons: reasonsOf(test.result().errors![0]!) })),
    ];
  });
  return { passed: modules.flatMap((module) => [...module.children.allTests("passed")]).length, failures };
}
