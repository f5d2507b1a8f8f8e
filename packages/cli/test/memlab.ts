import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

/** What `node` needs to run the command from its source, in any folder. */
export const fromSource = {
  args: [
    "--import",
    pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href,
    join(root, "packages/cli/src/main.ts"),
  ],
  env: { ...process.env, TSX_TSCONFIG_PATH: join(root, "tsconfig.json") },
};

type Options = { cwd?: string; env?: Record<string, string>; input?: string };
type Result = { status: number | null; stdout: string; stderr: string };

/** Runs the command as a real process. */
export function memlab(args: string[], { cwd, env, input }: Options = {}) {
  return new Promise<Result>((resolve) => {
    const child = execFile(
      process.execPath,
      [...fromSource.args, ...args],
      { cwd, env: { ...fromSource.env, ...env }, maxBuffer: 1e8 },
      (_error, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

const scratch = mkdtempSync(join(tmpdir(), "memlab-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that goes when the test file ends. */
export const tempFolder = () => mkdtempSync(join(scratch, "test-"));
