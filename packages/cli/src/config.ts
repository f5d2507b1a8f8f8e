import { MemlabError, validate } from "@agent-memlab/core";
import { type OpenOptions, schemas } from "@agent-memlab/pipeline";
import { loadModule } from "./load-module.ts";
import { logToStandardError } from "./terminal.ts";

/** The options that a `--config` file exports, checked. */
export async function loadConfig(file: string): Promise<OpenOptions> {
  logToStandardError();
  const options = await loadModule(file);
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
