import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { MemlabError, messageOf } from "@agent-memlab/core";
import type { OpenOptions } from "@agent-memlab/pipeline";
import { createJiti } from "jiti";

/** Runs a TypeScript or JavaScript file, and returns its default export or else its named ones. `openMemory` checks them. */
export async function loadConfig(file: string): Promise<OpenOptions> {
  // What the file and its functions log is not a result, and would break --json.
  globalThis.console = new console.Console(process.stderr);
  const path = resolve(file);
  let options: unknown;
  try {
    await access(path);
    const jiti = createJiti(path, { interopDefault: false, tsconfigPaths: true });
    const exported = await jiti.import<{ default?: unknown }>(path);
    options = await (exported.default ?? exported);
  } catch (cause) {
    const problem = messageOf(cause).split("\nRequire stack")[0];
    throw new MemlabError("FILE_UNREADABLE", `Cannot load ${file}: ${problem}`, { file, cause });
  }
  if (typeof options === "object" && !Array.isArray(options)) return { ...options };
  const message = `${file} must export the options of openMemory, as in: export default { timeZone: "Europe/Oslo" }.`;
  throw new MemlabError("INVALID_INPUT", message, { file });
}
