import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { MemlabError, messageOf } from "@agent-memlab/core";
import { createJiti } from "jiti";
import type { Contender } from "./contender.ts";

/** Runs a TypeScript or JavaScript file, and returns its default export or else its named exports, as stages. */
export async function loadContender(file: string): Promise<Contender> {
  const path = resolve(file);
  try {
    await access(path);
    const jiti = createJiti(path, { interopDefault: false, tsconfigPaths: true });
    const exported = await jiti.import<{ default?: Contender }>(path);
    return exported.default ?? (typeof exported === "function" ? exported : ({ ...exported } as Contender));
  } catch (cause) {
    const problem = messageOf(cause).split("\nRequire stack")[0];
    throw new MemlabError("FILE_UNREADABLE", `Cannot load ${file}: ${problem}`, { file, cause });
  }
}
