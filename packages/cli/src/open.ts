import { existsSync } from "node:fs";
import type { Embedder, Store } from "@agent-memlab/core";
import type { Memlab, OpenOptions } from "@agent-memlab/pipeline";
import type { ModelFlags, StoreFlags } from "./options.ts";
import { progressBar } from "./progress.ts";

// Every import of a stage here is lazy, so that `memlab --help` loads no model, tokenizer or database.

/** Only commands that add memories create a file. For the others, a missing one is most likely a slip in its name. */
export type Access = { create?: boolean };

export type Opened = { memory: Memlab; store: Store; embedder: Embedder | false };

async function openStore({ db, schema }: StoreFlags, { create }: Access): Promise<Store> {
  if (/^postgres(ql)?:\/\//i.test(db)) {
    const { openPostgresStore } = await import("agent-memlab/postgres");
    return openPostgresStore({ url: db, schema });
  }
  const { MemlabError } = await import("@agent-memlab/core");
  // The value stays out of this message, because a URL may hold a password.
  if (db.includes("://") || db.trim() === "") {
    throw new MemlabError("INVALID_INPUT", "--db must be a file or a postgres:// URL.", { field: "db" });
  }
  if (schema !== undefined) {
    const message = `--schema (or MEMLAB_SCHEMA) is for Postgres, and ${db} is a file. Give each app its own file.`;
    throw new MemlabError("INVALID_INPUT", message, { field: "schema" });
  }
  if (!create && !existsSync(db)) {
    const message = `There is no database at ${db}. Name one with --db, or make one with memlab import.`;
    throw new MemlabError("STORE_UNAVAILABLE", message, { file: db });
  }
  const { openSqliteStore } = await import("@agent-memlab/store");
  return openSqliteStore({ path: db });
}

/** The local model, with a bar for its download, or `false` under --keyword-only. The caller closes it. */
export async function embedderFor({ keywordOnly, modelFolder }: ModelFlags): Promise<Embedder | false> {
  if (keywordOnly) return false;
  const { localEmbedder } = await import("@agent-memlab/embed");
  const bar = progressBar("Downloading the embedding model (kB)");
  const kB = (bytes: number): number => Math.floor(bytes / 1000);
  return localEmbedder({ folder: modelFolder, onDownload: (done, total) => bar(kB(done), kB(total)) });
}

/** Lends the store to `use`, and closes it afterwards. */
export async function withStore<T>(flags: StoreFlags, access: Access, use: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(flags, access);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** Lends a memory and its parts to `use`, and closes them afterwards. `options` may replace stages. */
export function withMemory<T>(
  flags: StoreFlags & ModelFlags,
  { create, ...options }: Access & Omit<OpenOptions, "path" | "store" | "embedder">,
  use: (opened: Opened) => Promise<T>,
): Promise<T> {
  return withStore(flags, { create }, async (store) => {
    const { openMemory } = await import("@agent-memlab/pipeline");
    const embedder = await embedderFor(flags);
    const memory = await openMemory({ ...options, store, embedder });
    try {
      return await use({ memory, store, embedder });
    } finally {
      await memory.close();
      if (embedder) await embedder.close?.();
    }
  });
}
