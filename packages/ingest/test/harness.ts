import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Memory, Store } from "@agent-memlab/core";
import { openSqliteStore } from "@agent-memlab/store";
import { afterAll } from "vitest";
import { type ImportFilesOptions, importFiles } from "../src/index.ts";
import { fixture } from "./fixture.ts";

export type Files = Record<string, string | Uint8Array>;

const scratch = mkdtempSync(join(tmpdir(), "memlab-ingest-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const SAMPLES = {
  chatgpt: "chatgpt-branches-hidden-voice.json",
  claude: "claude-branches-thinking-tools.json",
  longMemEval: "longmemeval-unsorted-repeated-abstention.json",
  mcp: "mcp-memory-glued-and-torn-lines.jsonl",
  mem0: "mem0-getall-mixed-spellings.json",
};

export const sample = (name: keyof typeof SAMPLES) => fixture(SAMPLES[name]);

export const jsonLines = (values: readonly unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export function save(files: Files) {
  const folder = mkdtempSync(join(scratch, "files-"));
  return Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  });
}

export const listed = async (store: Store, user = "me") => (await store.list({ user }, { limit: 10_000 })).memories;

export const importInto = (store: Store, files: Files, options: Partial<ImportFilesOptions> = {}) =>
  importFiles(store, save(files), { user: "me", keepUsers: "always", ...options });

export async function withStore<T>(use: (store: Store) => Promise<T>) {
  const store = await openSqliteStore({ path: ":memory:" });
  return use(store).finally(() => store.close());
}

/** Imports into a new store. `memories` and `texts` are those of the default user. */
export const imported = (files: Files, options?: Partial<ImportFilesOptions>) =>
  withStore(async (store) => {
    const report = await importInto(store, files, options);
    const byUser: Record<string, Omit<Memory, "storedAt">[]> = {};
    for (const { user } of report.users)
      byUser[user] = (await listed(store, user)).map(({ storedAt, ...rest }) => rest);
    const memories = byUser.me ?? [];
    const skipped = Object.fromEntries(report.files.flatMap((file) => file.skipped.map((s) => [s.what, s.count])));
    return { ...report, byUser, memories, texts: memories.map(({ text }) => text), skipped };
  });

const ACCEPTED = new Error("The files were accepted.");

/** The error that the first pass ends on. Bad input never gets as far as a store. */
export const refusal = (files: Files, options: Partial<ImportFilesOptions> = {}) =>
  importInto({} as Store, files, { ...options, onChecked: () => Promise.reject(ACCEPTED) }).catch((error) =>
    error === ACCEPTED ? Promise.reject(error) : error,
  );
