import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { MemlabError, messageOf, validate } from "@agent-memlab/core";
import { type OpenOptions, schemas } from "@agent-memlab/pipeline";
import { createJiti } from "jiti";
import { logToStandardError } from "./terminal.ts";

/** Runs a TypeScript or JavaScript file, and returns its default export or else its named ones, checked. */
export async function loadConfig(file: string): Promise<OpenOptions> {
  logToStandardError();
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
  if (typeof options !== "object" || Array.isArray(options)) {
    const message = `${file} must export the options of openMemory, as in: export default { timeZone: "Europe/Oslo" }.`;
    throw new MemlabError("INVALID_INPUT", message, { file });
  }
  const given: Record<string, unknown> = { ...options };
  // A file may leave the database to --db.
  const whole = given.path === undefined && given.store === undefined ? { ...given, path: ":memory:" } : given;
  const { timeZone } = validate(schemas.openOptions, whole, `${file}: options`);
  return { ...given, timeZone };
}
