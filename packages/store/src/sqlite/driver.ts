// better-sqlite3 is an optional dependency, and native. All the ways in which it can be unusable end here, in an error
// that says what to do.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { MemlabError, messageOf } from "@agent-memlab/core";
import type Database from "better-sqlite3";

export type Driver = typeof Database;

type Installed = { major: number; compiledHere: boolean };

const BUNDLER_ADVICE =
  "With a bundler, list agent-memlab among the external packages: `external` in esbuild, `serverExternalPackages` in Next.js.";

/** Where the driver is, unless it is not installed or a bundler has moved this code away from it. */
export function driverFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve("better-sqlite3/package.json"));
  } catch {
    return undefined;
  }
}

function installed(): Installed | undefined {
  const folder = driverFolder();
  if (folder === undefined) return undefined;
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { major: Number.parseInt(version, 10), compiledHere: existsSync(join(folder, "build/config.gypi")) };
}

/** Two pairs of driver and Node kill the process with no error to catch, so they are refused before they load. */
function crashesThisNode({ major, compiledHere }: Installed): boolean {
  const [nodeMajor = 0, nodeMinor = 0] = process.versions.node.split(".").map(Number);
  if (major >= 13) return nodeMajor < 22;
  // These releases' headers give an addon a destructor that aborts during garbage collection.
  return compiledHere && nodeMajor === 24 && nodeMinor >= 19 && nodeMinor < 24;
}

function installAdvice(): string {
  if (process.versions.bun) return "Run `bun add better-sqlite3@13`, on a current Bun.";
  if (process.versions.deno) return "Run `deno add npm:better-sqlite3@13`, and allow it with --allow-ffi.";
  if (Number.parseInt(process.versions.node, 10) >= 22) {
    return "Run `npm install better-sqlite3@13`, or `pnpm add better-sqlite3@13`.";
  }
  return (
    "Run `npm install better-sqlite3@12`, or `pnpm add better-sqlite3@12 --allow-build=better-sqlite3`. Its install " +
    "script must run, and may need a C++ compiler. If it is there already, run `npm rebuild better-sqlite3`."
  );
}

const unusable = (problem: string, cause?: unknown): MemlabError =>
  new MemlabError("DEPENDENCY_MISSING", `A SQLite file needs better-sqlite3, ${problem}`, { cause });

async function importDriver(): Promise<Driver> {
  const found = installed();
  if (found && crashesThisNode(found)) {
    throw unusable(`and version ${found.major} crashes Node ${process.versions.node}. ${installAdvice()}`);
  }
  try {
    const { default: driver } = await import("better-sqlite3");
    // The native part loads with the first database.
    new driver(":memory:").close();
    return driver;
  } catch (cause) {
    const reason = messageOf(cause).split("\n")[0];
    throw unusable(`which did not load (${reason}). ${installAdvice()} ${BUNDLER_ADVICE}`, cause);
  }
}

let loaded: Driver | undefined;

/** better-sqlite3, known to work, or `DEPENDENCY_MISSING`. */
export async function loadDriver(): Promise<Driver> {
  loaded ??= await importDriver();
  return loaded;
}
