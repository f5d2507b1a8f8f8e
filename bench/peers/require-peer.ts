import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);

/** Loads one of the packages in this folder's package.json, and installs them first if they are not all here. */
export function requirePeer<Exports>(specifier: string): Exports {
  const names = Object.keys(require("./package.json").dependencies);
  if (!names.every((name) => existsSync(new URL(`node_modules/${name}`, import.meta.url)))) {
    console.error(`Installing ${names.join(", ")} in bench/peers`);
    const cwd = fileURLToPath(new URL(".", import.meta.url));
    execSync("npm ci", { cwd, stdio: ["ignore", process.stderr, process.stderr] });
  }
  return require(specifier);
}
