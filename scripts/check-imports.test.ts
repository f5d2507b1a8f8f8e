import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function check(checkout: string) {
  const command = ["--import", "tsx", "scripts/check-imports.ts", checkout];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  return { status, stderr };
}

/** A checkout with one package, of one source file. */
function checkoutWith({ name = "retrieve", file = "index.ts", source = "", dependencies = {} }) {
  const checkout = mkdtempSync(join(tmpdir(), "memlab-imports-"));
  onTestFinished(() => rmSync(checkout, { recursive: true }));
  const folder = join(checkout, "packages", name);
  mkdirSync(join(folder, "src"), { recursive: true });
  writeFileSync(join(checkout, "package.json"), JSON.stringify({ name: "agent-memlab", dependencies: { zod: "^4" } }));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: `@agent-memlab/${name}`, dependencies }));
  writeFileSync(join(folder, "src", file), source);
  return checkout;
}

const ours = (name: string) => ({ [`@agent-memlab/${name}`]: "workspace:*" });

test("declared imports pass, as do Node's, the package's own files and the words in a comment", () => {
  const source = `import "zod/mini"; import "@agent-memlab/core"; import "node:fs"; import "./a.ts"; // import "pg"`;
  const checkout = checkoutWith({ source, dependencies: { zod: "^4", ...ours("core") } });
  expect(check(checkout)).toEqual({ status: 0, stderr: "" });
});

test.each([
  ["a library that only the root declares", { source: 'import "zod";' }, /index.ts: "zod" is not declared/],
  ["an undeclared package of ours", { source: 'export * from "@agent-memlab/core";' }, /not declared/],
  ["an undeclared type", { source: 'import type { ZodType } from "zod";' }, /not declared/],
  ["an undeclared import()", { source: 'const load = () => import("zod");' }, /not declared/],
  ["an undeclared require()", { file: "a.js", source: 'const z = require("zod");' }, /not declared/],
  ["an undeclared import in JSX", { name: "inspector", file: "a.tsx", source: 'import "preact";' }, /not declared/],
  ["an upward import", { source: 'import "@agent-memlab/pipeline";', dependencies: ours("pipeline") }, /lower layer/],
  ["one stage in another", { source: 'import "@agent-memlab/store";', dependencies: ours("store") }, /lower layer/],
  ["an import of the product", { name: "cli", source: 'import "agent-memlab/postgres";' }, /lower layer/],
  ["a path into another package", { source: 'import "../../pipeline/src/index.ts";' }, /outside this package/],
  ["a range that is not the root's", { dependencies: { zod: "^3" } }, /"zod" is \^3 .* \^4 in the root's/],
  ["a library that would not be shipped", { dependencies: { ky: "^1" } }, /"ky" .* absent in the root's/],
  ["a dependency that is never imported", { dependencies: { zod: "^4" } }, /"zod" .* no source imports it/],
  ["a package with no layer", { name: "new" }, /has no layer/],
])("%s fails", (_, contents, fault) => {
  expect(check(checkoutWith(contents))).toEqual({ status: 1, stderr: expect.stringMatching(fault) });
});
