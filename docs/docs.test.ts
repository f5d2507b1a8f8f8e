import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import ts from "typescript";
import { afterAll, expect, onTestFinished, test } from "vitest";

const pages = execFileSync("git", ["ls-files", "*.md"], { encoding: "utf8" })
  .split("\n")
  .filter((page) => page !== "" && !page.includes("fixtures/"));
const manual = pages.filter((page) => page === "README.md" || page.startsWith("docs/"));

// Inside the checkout, where the samples can import the SDKs that it has installed.
mkdirSync(".cache", { recursive: true });
const folder = resolve(mkdtempSync(".cache/samples-"));
afterAll(() => rmSync(folder, { recursive: true }));

const samples = manual.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```ts( no-run)?\n(.*?)^```$/gms)].map(([, needsService, code], index) => {
    const file = join(folder, `${basename(page, ".md")}-${index + 1}.ts`);
    writeFileSync(file, code);
    return { name: basename(file), file, runs: !needsService };
  }),
);

test("every sample compiles under strict TypeScript", () => {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
    ts.sys,
    resolve("."),
  );
  const declarations = ts.sys.readDirectory("packages", [".d.ts"], ["**/node_modules"]);
  const program = ts.createProgram([...samples.map(({ file }) => file), ...declarations], options);
  const faults = samples.flatMap(({ name, file }) =>
    ts
      .getPreEmitDiagnostics(program, program.getSourceFile(file))
      .map((fault) => `${name}: ${ts.flattenDiagnosticMessageText(fault.messageText, " ")}`),
  );
  expect(samples.length).toBeGreaterThan(10);
  expect(faults).toEqual([]);
});

test.each(samples.filter(({ runs }) => runs))("$name runs in an empty folder", async ({ file }) => {
  const cwd = mkdtempSync(join(tmpdir(), "memlab-sample-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const config = join(folder, "tsconfig.json");
  writeFileSync(
    config,
    JSON.stringify({ extends: "../../tsconfig.json", include: [".", "../../api", "../../packages"] }),
  );
  const env = { ...process.env, TSX_TSCONFIG_PATH: config };
  await expect(promisify(execFile)(process.execPath, ["--import", tsx, file], { cwd, env })).resolves.toBeDefined();
});

test("every link between pages leads to a file, and to a heading that is there", () => {
  const anchorsOf = (page) =>
    [...readFileSync(page, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path === "" ? page : join(dirname(page), path);
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
