import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "tsdown";
import { onTestFinished } from "vitest";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** A folder from which the project's dependencies can be found. */
function folderInProject() {
  const cache = fromHere("../../../../node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles one of test/programs, so that each of many processes starts in a moment. */
export async function bundle(name: string, { folder = folderInProject() } = {}) {
  await build({
    config: false,
    entry: fromHere(`../programs/${name}.ts`),
    outDir: folder,
    clean: false,
    dts: false,
    logLevel: "silent",
    deps: { alwaysBundle: ["zod", "porter2", "lru-cache", /^@date-fns/, /^@noble/, /^@orama/] },
    treeshake: { moduleSideEffects: false },
  });
  return join(folder, `${name}.mjs`);
}

/** Starts a process, and gathers the lines that it prints. */
export function start(command: string, ...args: string[]) {
  const child: ChildProcess = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines: string[] = [];
  createInterface(child.stdout!).on("line", (line) => lines.push(line));
  return { child, lines, ended: once(child, "close") };
}

export async function run(command: string, ...args: string[]) {
  const { lines, ended } = start(command, ...args);
  await ended;
  return lines;
}
