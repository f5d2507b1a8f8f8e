import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openSqliteStore } from "@agent-memlab/store";
import { onTestFinished } from "vitest";
import { type ImportFilesOptions, importFiles } from "../src/index.ts";
import { listed, save } from "./harness.ts";

/** A folder that can be edited. A file that is given as `null` is deleted. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const path = dirname(save({ ".keep": "" })[0]!);
  function edit(changes: Record<string, string | Uint8Array | null>) {
    for (const [name, content] of Object.entries(changes)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      if (content === null) rmSync(join(path, name), { recursive: true });
      else writeFileSync(join(path, name), content);
    }
  }
  edit(files);
  return { path, edit, file: (name: string) => join(path, name) };
}

/** A store, and a person who imports into it, corrects and forgets. */
export async function person() {
  const store = await openSqliteStore({ path: ":memory:" });
  onTestFinished(() => store.close());
  const run = (paths: string | string[], options: Partial<ImportFilesOptions> = {}) =>
    importFiles(store, [paths].flat(), { user: "me", keepUsers: "never", ...options });
  const all = () => listed(store);
  const holding = async (words: string) => (await all()).filter(({ text }) => text.includes(words));
  return {
    store,
    all,
    import: run,
    sync: (paths: string | string[], options = {}) => run(paths, { ...options, sync: true }),
    texts: async () => (await all()).map(({ text }) => text).sort(),
    forget: async (words: string) => store.forget("me", { ids: (await holding(words)).map(({ id }) => id) }),
    change: async (words: string, patch: object) =>
      store.write("me", { put: (await holding(words)).map((memory) => ({ ...memory, ...patch })) }),
  };
}
