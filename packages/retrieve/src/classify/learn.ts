import { type Embedder, embedChecked } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";
import { LOCAL_MODEL } from "./local-model.ts";
import { mapTasks } from "./tasks.ts";
import { fitVectorModel, type VectorModel } from "./vector-model.ts";

/** Fewer cannot hold a sentence's meaning, so the examples would teach nothing. */
const LEAST_DIMENSIONS = 32;
const RETRY_MS = 60_000;

const learnt = new LRUCache<string, Promise<VectorModel | undefined>>({ max: 16 });

const knownDimensions = new WeakMap<Embedder, number>();

async function dimensionsOf(embedder: Embedder): Promise<number> {
  if (embedder.id === LOCAL_MODEL.id) return LOCAL_MODEL.dimensions;
  return knownDimensions.get(embedder) ?? (await embedChecked(embedder, ["Hello"], "query"))[0]!.length;
}

const unpacked = (): VectorModel => ({
  unrelated: LOCAL_MODEL.unrelated,
  languages: ["en"],
  ...mapTasks((_, name) =>
    LOCAL_MODEL[name].map(([bias, step, bytes]) => ({
      bias,
      weights: Float32Array.from(atob(bytes), (byte) => (byte.charCodeAt(0) - 128) * step),
    })),
  ),
});

/**
 * The local model's is shipped. Any other embedder is given the examples once in a process. If that fails, the words
 * decide alone for a while: a recall that could embed its question should not fail for this.
 */
export async function vectorModelFor(embedder: Embedder, sample?: Float32Array): Promise<VectorModel | undefined> {
  const dimensions = sample?.length ?? (await dimensionsOf(embedder));
  knownDimensions.set(embedder, dimensions);
  const key = `${dimensions} ${embedder.id} ${embedder.languages}`;
  let model = learnt.get(key);
  if (model) return model;
  if (embedder.id === LOCAL_MODEL.id && dimensions === LOCAL_MODEL.dimensions) model = Promise.resolve(unpacked());
  else if (dimensions < LEAST_DIMENSIONS) model = Promise.resolve(undefined);
  else {
    model = fitVectorModel((texts, kind) => embedChecked(embedder, texts, kind)).then(
      (fitted) => ({ ...fitted, languages: embedder.languages }),
      () => {
        learnt.set(key, Promise.resolve(undefined), { ttl: RETRY_MS });
        return undefined;
      },
    );
  }
  learnt.set(key, model);
  return model;
}
