import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { root } from "./memlab.ts";

const sources = ["packages/cli/src", "packages/server/src", "packages/adapters/src/tools"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(root, folder, name)),
);

// By type, so that a store is found under any name, and however it got there.
test("of the command line, the server and the tools, only open.ts holds a Store, and it calls nothing on it but close", () => {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const program = ts.createProgram(sources, ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options);
  const checker = program.getTypeChecker();
  const isStore = (node: ts.Node) => checker.getTypeAtLocation(node).getNonNullableType().getProperty("putVectors");

  const [holders, members] = [new Set<string>(), new Set<string>()];
  function visit(node: ts.Node): void {
    if ((ts.isIdentifier(node) || ts.isAwaitExpression(node) || ts.isCallExpression(node)) && isStore(node)) {
      holders.add(relative(root, node.getSourceFile().fileName).replaceAll("\\", "/"));
    }
    if (ts.isPropertyAccessExpression(node) && isStore(node.expression)) members.add(node.name.text);
    node.forEachChild(visit);
  }
  for (const file of sources) visit(program.getSourceFile(file)!);
  expect([[...holders], [...members]]).toEqual([["packages/cli/src/open.ts"], ["close"]]);
});
