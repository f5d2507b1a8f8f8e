import { existsSync } from "node:fs";
import type { Embedder, Feature, Store } from "@agent-memlab/core";
import type { Briefing, OpenOptions } from "@agent-memlab/pipeline";
import type { Opened } from "@agent-memlab/server";
import { embedderFor } from "./embedder.ts";
import type { StoreFlags } from "./options.ts";
import { progressBar } from "./progress.ts";
import type { Setup } from "./setup.ts";

// This is the only file of the command line that holds a store. Commands get a `Memlab`.
// Every import of a stage here is lazy, so that `memlab --help` loads no model, tokenizer or database.

/**
 * Only commands that add memories create a file. For the others, a missing one is most likely a slip in its name.
 * `on-use` waits until the store is first called, so that input which is refused before that leaves no database behind.
 * `in-memory` makes none, and lends an empty store in its place.
 * `switchEmbedder` chooses the embedder as if the store had none.
 */
export type Access = { create?: "at-once" | "on-use" | "in-memory"; switchEmbedder?: boolean };

const POSTGRES_URL = /^postgres(ql)?:\/\//i;

/** A smaller file is upgraded before a bar could be read. */
const LONG_UPGRADE = 2000;

type Place = StoreFlags & Pick<OpenOptions, "cacheBytes" | "onUpgrade">;

async function openStore({ db, schema, cacheBytes, onUpgrade }: Place, { create }: Access): Promise<Store> {
  if (POSTGRES_URL.test(db)) {
    const { openPostgresStore } = await import("@agent-memlab/store/postgres");
    return openPostgresStore({ url: db, schema, cacheBytes });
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
  const bar = progressBar("Upgrading the database");
  return openSqliteStore({
    path: create === "in-memory" && !existsSync(db) ? ":memory:" : db,
    cacheBytes,
    onUpgrade: onUpgrade ?? ((done, total) => total >= LONG_UPGRADE && bar(done, total)),
  });
}

/** It is read without waiting, so it cannot come from a store that is not open yet. Both of ours have every feature. */
const FEATURES = Object.keys({ expiry: true, facts: true } satisfies Record<Feature, true>);

function openedOnUse(open: () => Promise<Store>): Store {
  let opening: Promise<Store> | undefined;
  const close = async (): Promise<void> => (await opening?.catch(() => undefined))?.close();
  const call = async (method: string | symbol, input: unknown[]): Promise<unknown> => {
    opening ??= open();
    const store = await opening;
    return Reflect.get(store, method).apply(store, input);
  };
  return new Proxy({ supports: FEATURES, close } as unknown as Store, {
    // With a `then`, it would be taken for a promise.
    get: (known, name) =>
      name in known || name === "then" ? Reflect.get(known, name) : (...input: unknown[]) => call(name, input),
  });
}

/** `isNew` is true of a file that is yet to be made. */
async function storeFor(setup: Setup, access: Access): Promise<{ store: Store; isNew: boolean }> {
  const { path, store }: OpenOptions = setup.isDbChosen ? {} : setup.options;
  if (store !== undefined) return { store, isNew: false };
  const db = path ?? setup.db;
  const isNew = !POSTGRES_URL.test(db) && !existsSync(db);
  const open = (): Promise<Store> => openStore({ ...setup.options, db, schema: setup.schema }, access);
  return { store: access.create === "on-use" ? openedOnUse(open) : await open(), isNew };
}

/** Afterwards, closes what the configuration file opened and what `use` has added to `parts`. */
async function closingParts<T>({ options }: Setup, use: (parts: Set<unknown>) => Promise<T>): Promise<T> {
  const parts = new Set<unknown>([options.embedder, options.store]);
  try {
    return await use(parts);
  } finally {
    for (const part of parts) await Object(part).close?.();
  }
}

/** Lends an embedder to a command that opens no store. */
export function withEmbedder<T>(setup: Setup, use: (embedder: Embedder | false) => Promise<T>): Promise<T> {
  return closingParts(setup, async (parts) => {
    const embedder = await embedderFor(setup);
    parts.add(embedder);
    return use(embedder);
  });
}

export type OpenedMemory = Opened & { briefing(embedder: Embedder | false): Promise<Briefing> };

/** Lends a memory to `use`, and closes it afterwards. */
export async function withMemory<T>(
  setup: Setup,
  access: Access,
  use: (opened: OpenedMemory) => Promise<T>,
): Promise<T> {
  const { embedderForStore } = await import("@agent-memlab/core");
  const { openBriefing, openMemory, storedEmbedderId } = await import("@agent-memlab/pipeline");
  const { options, timeZone, keywordOnly } = setup;
  return closingParts(setup, async (parts) => {
    const { store, isNew } = await storeFor(setup, access);
    parts.add(store);
    const stored = isNew || keywordOnly || access.switchEmbedder ? undefined : await storedEmbedderId(store);
    const chosen = await embedderFor(setup, stored);
    parts.add(chosen);
    const embedder = chosen && (await embedderForStore(chosen, stored));

    const using = (embedder: Embedder | false): OpenOptions => ({
      ...options,
      path: undefined,
      cacheBytes: undefined,
      timeZone,
      store,
      embedder,
    });
    const [memory, byKeyword] = [await openMemory(using(embedder)), await openMemory(using(false))];
    try {
      return await use({ memory, byKeyword, embedder, briefing: (embedder) => openBriefing(using(embedder)) });
    } finally {
      await Promise.all([memory.close(), byKeyword.close()]);
    }
  });
}
