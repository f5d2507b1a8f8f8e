import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Store } from "@agent-memlab/core";
import { onTestFinished } from "vitest";
import { openSqliteStore } from "../../src/index.ts";

export * from "../../src/contract/calls.ts";

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "memlab-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const tempPath = () => join(tempFolder(), "memory.db");

export function closedAfterTest(store: Store) {
  onTestFinished(() => store.close());
  return store;
}

export const openSqlite = async (path: string) => closedAfterTest(await openSqliteStore({ path }));
