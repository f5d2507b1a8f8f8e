import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const FOLDER = "examples/extending";
const { name, exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.keys(exports).map((entry) => name + entry.slice(1));

const examples = readdirSync(FOLDER, { recursive: true })
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .map((file) => join(FOLDER, file));

/** What someone outside the repository could not import. tsc checks the names that are taken from an entry. */
const privateImports = (file, source) =>
  ts
    .preProcessFile(source, true, true)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((it) => !entries.includes(it) && !it.startsWith("node:") && !examples.includes(join(dirname(file), it)));

test.each(examples)("%s imports only the package's entries, Node and other examples", (file) => {
  expect(privateImports(file, readFileSync(file, "utf8"))).toEqual([]);
});

test.each(["@agent-memlab/core", "agent-memlab/internals", "../../packages/store/src/drafts.ts"])(
  "an import of %s would be caught",
  (specifier) => {
    expect(privateImports(examples[0], `import type { Any } from "${specifier}";`)).toEqual([specifier]);
  },
);
