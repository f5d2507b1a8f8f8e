// better-sqlite3 is an optional dependency, and native. All the ways in which it can be unusable end here, in an error
// that says what to do.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { BUNDLER_ADVICE, MemlabError, messageOf } from "@agent-memlab/core";
import type Database from "better-sqlite3";

export type Driver = typeof Database;

type Installed = { folder: string; major: number; compiledHere: boolean; load(): Driver };

/** The driver that Node would find from here. There is none in a light install, or in a bundle that stands alone. */
export function findDriver(): Installed | undefined {
  try {
    const require = createRequire(import.meta.url);
    const manifest = require.resolve("better-sqlite3/package.json");
    const folder = dirname(manifest);
    return {
      folder,
      major: Number.parseInt(JSON.parse(readFileSync(manifest, "utf8")).version, 10),
      compiledHere: existsSync(join(folder, "build/config.gypi")),
      load: () => require("better-sqlite3"),
    };
  } catch {
    return undefined;
  }
}

/** Version 13 says that it needs Node 22, but is built for Node-API 10, which came with 22.14. */
const runsVersion13 = (): boolean => Number(process.versions.napi) >= 10;

/** Two pairs of driver and Node kill the process with no error to catch, so they are refused before they load. */
function crashesThisNode({ major, compiledHere }: Installed): boolean {
  if (major >= 13) return !runsVersion13();
  const [nodeMajor = 0, nodeMinor = 0] = process.versions.node.split(".").map(Number);
  // These releases' headers give an addon a destructor that aborts during garbage collection.
  return compiledHere && nodeMajor === 24 && nodeMinor >= 19 && nodeMinor < 24;
}

function installAdvice(): string {
  if (process.versions.bun) return "Run `bun add better-sqlite3@13`, on a current Bun.";
  if (process.versions.deno) return "Run `deno add npm:better-sqlite3@13`, and allow it with --allow-ffi.";
  if (runsVersion13()) return "Run `npm install better-sqlite3@13`, or `pnpm add better-sqlite3@13`.";
  return (
    "Run `npm install better-sqlite3@12`, or `pnpm add better-sqlite3@12 --allow-build=better-sqlite3`. Its install " +
    "script must run, and may need a C++ compiler. If it is there already, run `npm rebuild better-sqlite3`. " +
    "Node 22.14 and later need none of this."
  );
}

const unusable = (problem: string, cause?: unknown): MemlabError =>
  new MemlabError("DEPENDENCY_MISSING", `A SQLite file needs better-sqlite3, ${problem}`, { cause });

async function importDriver(): Promise<Driver> {
  const found = findDriver();
  if (found && crashesThisNode(found)) {
    throw unusable(`and version ${found.major} crashes Node ${process.versions.node}. ${installAdvice()}`);
  }
  try {
    // A copy that a bundler has inlined is cut off from its native part, so the installed one goes first.
    const driver = found ? found.load() : (await import("better-sqlite3")).default;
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
