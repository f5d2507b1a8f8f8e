import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { MemlabError, messageOf } from "@agent-memlab/core";
import { createJiti } from "jiti";

/** Runs a user's TypeScript or JavaScript file, and gives its default export, awaited, or else its named ones. */
export async function loadModule(file: string): Promise<unknown> {
  const path = resolve(file);
  try {
    await access(path);
    const jiti = createJiti(path, { interopDefault: false, tsconfigPaths: true });
    const exported = await jiti.import<{ default?: unknown }>(path);
    return await (exported.default ?? exported);
  } catch (cause) {
    const problem = messageOf(cause).split("\nRequire stack")[0];
    throw new MemlabError("FILE_UNREADABLE", `Cannot load ${file}: ${problem}`, { file, cause });
  }
}
