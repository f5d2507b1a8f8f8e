import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { digest, dot, type Embedder, embedChecked } from "@agent-memlab/core";
import { cacheFolder } from "./download.ts";
import { lazy } from "./lazy.ts";

/** Its vector heads each file, because a server may put another model behind the same name. */
const PROBE = "Is this still the same model?";
/** A hosted model's vectors differ a little from call to call. */
const SAME_MODEL = 0.995;

async function load(file: string, probe: Float32Array, count: number): Promise<Float32Array[] | undefined> {
  const bytes = await readFile(file).catch(() => undefined);
  if (bytes?.length !== (count + 1) * probe.byteLength) return undefined;
  const values = new Float32Array(Uint8Array.from(bytes).buffer);
  const row = (index: number): Float32Array => values.subarray(index * probe.length, (index + 1) * probe.length);
  return dot(row(0), probe) > SAME_MODEL ? Array.from({ length: count }, (_, index) => row(index + 1)) : undefined;
}

async function save(file: string, rows: readonly Float32Array[]): Promise<void> {
  const temporary = `${file}.${randomUUID()}.part`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(temporary, Float32Array.from(rows.flatMap((row) => [...row])));
    await rename(temporary, file);
  } catch {
    // A cache that cannot be written costs only time.
    await rm(temporary, { force: true }).catch(() => {});
  }
}

/** Keeps each call's vectors in the cache folder. Nothing erases them, so it is only for texts of memlab's own. */
export function withExampleCache(embedder: Embedder): Embedder {
  const probing = lazy(async () => (await embedChecked(embedder, [PROBE], "query"))[0]!);
  return {
    id: embedder.id,
    languages: embedder.languages,
    async embed(texts, kind) {
      const file = join(cacheFolder(), "examples", digest(JSON.stringify([embedder.id, kind, texts])));
      const probe = await probing.get();
      const cached = await load(file, probe, texts.length);
      if (cached) return cached;
      const vectors = await embedChecked(embedder, texts, kind);
      await save(file, [probe, ...vectors]);
      return vectors;
    },
  };
}
