import { type ChildProcess, type ForkOptions, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { NetworkSpec } from "./network.js";

/** embed-worker.js and its imports as one text. The build fills it in. */
declare const EMBED_WORKER_SOURCE: string;

/** Runs embed-worker.js from beside this file or, where a bundler has moved this code away from it, from its text. */
export function startWorker(spec: NetworkSpec): ChildProcess {
  // A CommonJS bundle has no `import.meta`.
  const folder = import.meta.url ? dirname(fileURLToPath(import.meta.url)) : __dirname;
  const script = join(folder, "embed-worker.js");
  const args = [JSON.stringify({ ...spec, weights: resolve(spec.weights) })];
  const fromText: ForkOptions | false = !existsSync(script) && {
    execArgv: ["--input-type=module", "--eval", EMBED_WORKER_SOURCE],
    // Such code finds onnxruntime from its working folder. A bundle may have been made in a folder that is not here.
    cwd: existsSync(folder) ? folder : undefined,
  };
  const options: ForkOptions = { execArgv: [], serialization: "advanced", stdio: "ignore", ...fromText };
  // Turbopack fails the whole build on a plain call to `fork` whose script it cannot work out.
  return Reflect.apply(fork, undefined, [script, args, options]);
}
