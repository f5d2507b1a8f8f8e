import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest, type Embedder, embedChecked, MemlabError, messageOf } from "@agent-memlab/core";
import { type Driver, loadDriver } from "@agent-memlab/store";
import envPaths from "env-paths";

// Vectors are saved a few at a time, so an interrupted run loses a second of work at most.
const TEXTS_PER_SAVE = 32;

const defaultPath = (): string =>
  join(process.env.MEMLAB_CACHE || envPaths("agent-memlab", { suffix: "" }).cache, "embeddings.db");

/**
 * Remembers an embedder's vectors in a SQLite file that any number of processes may share.
 * The file holds digests and vectors, and no text. Closing this closes the embedder too.
 */
export function cachedEmbedder(embedder: Embedder, { path = defaultPath() }: { path?: string } = {}): Embedder {
  let opened: VectorFile | undefined;
  const withFile = <T>(driver: Driver, use: (file: VectorFile) => T): T => {
    try {
      opened ??= openVectorFile(driver, path);
      return use(opened);
    } catch (cause) {
      const problem = `The embedding cache ${path} cannot be used: ${messageOf(cause)}.`;
      throw new MemlabError("STORE_UNAVAILABLE", `${problem} It is safe to delete.`, { file: path, cause });
    }
  };

  async function embedBatch(
    texts: readonly string[],
    kind: "query" | "document",
    signal?: AbortSignal,
  ): Promise<Float32Array[]> {
    const id = (await embedder.idFor?.(undefined)) ?? embedder.id;
    const driver = await loadDriver();
    const keyOf = (text: string): string => digest(JSON.stringify([id, kind, text]));
    const vectors = withFile(driver, (file) => new Map(texts.map((text) => [text, file.get(keyOf(text))])));
    const missing = [...vectors.keys()].filter((text) => vectors.get(text) === undefined);
    if (missing.length > 0) {
      const made = await embedChecked(embedder, missing, kind, signal);
      withFile(driver, (file) => file.put(missing.map(keyOf), made));
      for (const [index, text] of missing.entries()) vectors.set(text, made[index]);
    }
    return texts.map((text) => vectors.get(text)!);
  }

  return {
    id: embedder.id,
    // A hub model's are known only once it has been fetched.
    get languages() {
      return embedder.languages;
    },
    ...(embedder.idFor && { idFor: (stored) => embedder.idFor!(stored) }),
    async embed(texts, kind, options) {
      const vectors: Float32Array[] = [];
      for (let start = 0; start < texts.length; start += TEXTS_PER_SAVE) {
        vectors.push(...(await embedBatch(texts.slice(start, start + TEXTS_PER_SAVE), kind, options?.signal)));
      }
      return vectors;
    },
    async close() {
      opened?.close();
      opened = undefined;
      await embedder.close?.();
    },
  };
}

type VectorFile = {
  get(key: string): Float32Array | undefined;
  put(keys: readonly string[], vectors: readonly Float32Array[]): void;
  close(): void;
};

function openVectorFile(driver: Driver, path: string): VectorFile {
  mkdirSync(dirname(path), { recursive: true });
  // The default rollback journal, because switching a new file to WAL fails when two processes try at once.
  const db = new driver(path, { timeout: 60_000 });
  db.exec("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB NOT NULL)");
  const select = db.prepare<[string], Buffer>("SELECT vector FROM vectors WHERE key = ?").pluck();
  const insert = db.prepare("INSERT OR IGNORE INTO vectors VALUES (?, ?)");
  return {
    get(key) {
      const bytes = select.get(key);
      return bytes && new Float32Array(Uint8Array.from(bytes).buffer);
    },
    put: db.transaction((keys: readonly string[], vectors: readonly Float32Array[]) => {
      for (const [index, key] of keys.entries()) insert.run(key, Buffer.from(vectors[index]!.buffer));
    }).immediate,
    close: () => db.close(),
  };
}
