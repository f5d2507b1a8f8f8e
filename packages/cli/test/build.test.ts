import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { build, Rolldown } from "tsdown";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { root, tempFolder } from "./memlab.ts";

// Inside the checkout, where the build finds its dependencies, but not in dist/, which may be in use.
mkdirSync(join(root, ".cache"), { recursive: true });
const dist = mkdtempSync(join(root, ".cache/build-"));
beforeAll(() => build({ cwd: root, outDir: dist, logLevel: "error" }));
afterAll(() => rmSync(dist, { recursive: true }));

const moduleOf = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;

/** Runs `node`, and returns every specifier that was imported on the way, and every binary that was loaded. */
function importedBy(...args: string[]) {
  const log = join(tempFolder(), "imports");
  const hooks = moduleOf(`
    import { appendFileSync } from "node:fs";
    export function resolve(specifier, context, next) {
      appendFileSync(${JSON.stringify(log)}, specifier + "\\n");
      return next(specifier, context);
    }`);
  const register = moduleOf(`
    import { appendFileSync } from "node:fs";
    import { register } from "node:module";
    register(${JSON.stringify(hooks)});
    const { dlopen } = process;
    process.dlopen = (...input) => (appendFileSync(${JSON.stringify(log)}, input[1] + "\\n"), dlopen(...input));`);
  execFileSync(process.execPath, ["--import", register, ...args], { stdio: "pipe" });
  return readFileSync(log, "utf8");
}

const MODEL_OR_SQLITE = /onnxruntime|sqlite/;

test("--help loads no model, database, tokenizer or MCP library", () => {
  const imported = importedBy(join(dist, "memlab.js"), "--help");
  expect(imported).toContain("commander");
  expect(imported).not.toMatch(MODEL_OR_SQLITE);
  expect(imported).not.toMatch(/gpt-tokenizer|modelcontextprotocol|zod/);
});

test.each(["history", "index"])("importing %s loads no model and no SQLite", (name) => {
  expect(importedBy(join(dist, `${name}.js`))).not.toMatch(MODEL_OR_SQLITE);
});

test("ai-sdk leaves the package ai until something is embedded", () => {
  expect(importedBy(join(dist, "ai-sdk.js")).split("\n")).not.toContain("ai");
});

const PEERS = /^(ai|pg|langchain|@langchain|@openai\/agents)(\/|$)/m;

test.each([
  ["index", []],
  ["history", []],
  ["ai-sdk", ["ai"]],
  ["langchain", ["langchain"]],
  ["openai-agents", ["@openai/agents"]],
])("%s needs no optional peer but %j", async (name, peers) => {
  const reached = new Set<string>();
  const external = (specifier: string) => !/^[./]/.test(specifier) && Boolean(reached.add(specifier));
  await (await Rolldown.rolldown({ input: join(dist, `${name}.js`), external })).generate();
  expect([...reached].filter((specifier) => PEERS.test(specifier))).toEqual(peers);
});

test("the built command loads both when it needs them, and recalls by meaning", () => {
  const flags = ["--db", join(tempFolder(), "memory.db")];
  const imported = importedBy(join(dist, "memlab.js"), "import", join(root, "examples/conversation.jsonl"), ...flags);
  expect(imported).toMatch(/sqlite/);
  const recall = [join(dist, "memlab.js"), "recall", "Which breed is the hound?", "--budget", "150", ...flags];
  expect(importedBy(...recall)).toMatch(/onnxruntime/);
  expect(execFileSync(process.execPath, recall, { encoding: "utf8" })).toContain("greyhound");
});

test("the built embedder finds its worker, and does not keep a process alive", () => {
  const script = `
    const { localEmbedder } = await import(${JSON.stringify(pathToFileURL(join(dist, "embed.js")))});
    let answers = 0;
    (await import("node:diagnostics_channel")).subscribe("child_process", (started) => started.process.on("message", (vectors) => (answers += vectors.length)));
    await localEmbedder({ workers: 1 }).embed(Array(30).fill("hello"), "document");
    console.log(answers);`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toMatch(/30/);
});

test.each(["esm", "cjs"] as const)("bundled as %s, it embeds in one worker thread after another", async (format) => {
  const [input, file] = [join(dist, `app-${format}.js`), join(dist, format, format === "esm" ? "app.mjs" : "app.cjs")];
  writeFileSync(
    input,
    `import { parentPort } from "node:worker_threads";
    import { localEmbedder } from "./embed.js";
    localEmbedder().embed(["hello"], "query").then(([vector]) => parentPort.postMessage(vector.length));`,
  );
  await Rolldown.build({
    input,
    platform: "node",
    logLevel: "silent",
    external: ["onnxruntime-node"],
    output: { file, format, codeSplitting: false },
  });
  // The second thread could not load onnxruntime itself, so it succeeds only if the worker was started.
  for (const _round of [1, 2]) {
    const thread = new Worker(file, { execArgv: [] });
    expect(await Promise.all([once(thread, "message"), once(thread, "exit")])).toEqual([[384], [0]]);
  }
});

test.each(["retrieve", "assemble", "format", "history"])(
  "%s imports nothing native and nothing of Node's",
  async (name) => {
    const reached = new Set<string>();
    const bundle = await Rolldown.rolldown({
      input: join(dist, `${name}.js`),
      platform: "browser",
      plugins: [{ name: "record", resolveId: (specifier) => void reached.add(specifier) }],
    });
    await bundle.generate();
    expect(reached.size).toBeGreaterThan(2);
    const isNodes = (specifier: string) => specifier.startsWith("node:") || builtinModules.includes(specifier);
    expect([...reached].filter((specifier) => isNodes(specifier) || MODEL_OR_SQLITE.test(specifier))).toEqual([]);
  },
);

test("every export of package.json is built", () => {
  const { exports, bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const files: string[] = [
    bin.memlab,
    ...Object.values<{ default?: string }>(exports).flatMap((entry) => entry.default ?? []),
  ];
  expect(files.filter((file) => !existsSync(join(dist, basename(file))))).toEqual([]);
});

test.each([
  [6, "ai"],
  [7, "ai-7"],
])("the declarations compile with ai %i", (major, folder) => {
  const ai = join(root, "node_modules", folder);
  expect(Number.parseInt(JSON.parse(readFileSync(join(ai, "package.json"), "utf8")).version, 10)).toBe(major);
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const paths = {
    ai: [join(realpathSync(ai), "dist/index.d.ts")],
    "agent-memlab": [join(dist, "index.d.ts")],
    "agent-memlab/*": [join(dist, "*.d.ts")],
  };
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, paths, skipLibCheck: false },
    root,
  );
  const program = ts.createProgram([join(root, "packages/adapters/test/middleware.types.ts")], options);
  const ours = program.getSourceFiles().filter(({ fileName }) => !fileName.includes("/node_modules/"));
  const faults = ours.flatMap((file) => program.getSemanticDiagnostics(file));
  expect(ours.map(({ fileName }) => basename(fileName))).toContain("ai-sdk.d.ts");
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "))).toEqual([]);
});
