import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../packages/store/test/support/helpers.ts";
import { lostDeclarations } from "./declarations.ts";
import { lostSurface, surface } from "./surface.ts";

const releases = readdirSync("compat").filter((name) => /^\d/.test(name));
const config = ts.readConfigFile("tsconfig.json", ts.sys.readFile).config;
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));

describe.each(releases)("release %s", (release) => {
  const folder = resolve("compat", release);
  const frozen = JSON.parse(readFileSync(join(folder, "fixtures/surface.json"), "utf8"));

  test("its entry points, flags and MCP tools are all still there", async () => {
    expect(lostSurface(frozen, await surface())).toEqual([]);
  });

  test("its declarations are all still there", () => {
    const entries = frozen.exports.filter((entry) => !entry.endsWith(".json")).map((it) => it.slice(2) || "index");
    const pairs = entries.map((it) => [join(folder, `fixtures/declarations/${it}.d.ts`), resolve(`api/${it}.ts`)]);
    const program = ts.createProgram(pairs.flat(), options);
    expect(pairs.flatMap(([before, now]) => lostDeclarations(program, before, now))).toEqual([]);
  });

  // tsc checks it against today's.
  test("its program uses only what it declared", () => {
    const declarations = join(folder, "fixtures/declarations");
    const paths = { "agent-memlab": [`${declarations}/index.d.ts`], "agent-memlab/*": [`${declarations}/*.d.ts`] };
    const program = ts.createProgram([join(folder, "program.ts")], { ...options, paths });
    const faults = ts.getPreEmitDiagnostics(program).map((it) => ts.flattenDiagnosticMessageText(it.messageText, " "));
    expect(faults).toEqual([]);
  });
});

const LIBRARY = `
  export type Order = "time" | "score";
  interface Store { read(user: string): Promise<{ text: string }[]> }
  export declare function open(options: { store: Store; budget?: number }): { tokens: number };`;

test.each([
  ['"score"', '"score" | "size"', []],
  ["budget?: number", "budget?: number; cache?: boolean", []],
  ["tokens: number", "tokens: number; reason: string", []],
  ["user: string", "user: string, limit: number", []],
  ['| "score"', "", ['Order can no longer be "score"']],
  ["function open", "function start", ["open is gone"]],
  ["; budget?: number", "", ["open(options).budget is gone"]],
  ["budget?", "budget", ["open(options).budget can no longer be undefined"]],
  ["tokens:", "tokens?:", ["open().tokens may now be missing"]],
  ["Store {", "Store { close(): void;", ["open(options).store.close is newly required"]],
  ["text: string", "text: string; id: string", ["open(options).store.read().id is newly required"]],
  ["number })", "number }, user: string)", ["open(user) is newly required"]],
])("changing %j to %j in a declaration loses %j", (from, to, lost) => {
  const [before, now] = ["before.d.ts", "now.d.ts"].map((name) => join(tempFolder(), name));
  writeFileSync(before, `${LIBRARY} export {};`);
  writeFileSync(now, `${LIBRARY.replace(from, to)} export {};`);
  const program = ts.createProgram([before, now], { strict: true, lib: ["lib.es5.d.ts"], types: [] });
  expect(lostDeclarations(program, before, now)).toEqual(lost);
});

test.each([
  [{ flags: { db: { choices: ["a", "b"] }, json: {} } }, []],
  [{ flags: {} }, ["/flags/db is gone"]],
  [{ flags: { db: { choices: ["b"] } } }, ['/flags/db/choices has lost "a"']],
  [{ flags: { db: { choices: ["a"] } }, required: ["db"] }, [" now requires db"]],
])("a surface that becomes %j loses %j", (now, lost) => {
  expect(lostSurface({ flags: { db: { choices: ["a"] } } }, now)).toEqual(lost);
});
