import type { Embedder } from "agent-memlab";
import { STOPWORDS } from "../../packages/core/src/analyser/english.ts";
import { requirePeer } from "./require-peer.ts";

export const ORAMA_VERSION = requirePeer<{ version: string }>("./node_modules/@orama/orama/package.json").version;

export type Orama = {
  add(memory: { id: string; text: string }): Promise<void>;
  /** The ids of the best `limit` memories, best first. */
  search(question: string, limit: number): Promise<string[]>;
};

/** The little of Orama that is used here, so that the project type-checks without it. */
type Library = {
  create(options: object): object;
  insert(index: object, document: object): unknown;
  search(index: object, options: object): { hits: { id: string }[] };
};

/**
 * Orama's hybrid search, held in memory. Two settings are in its favour when it is timed: it gets memlab's stopwords,
 * and it keeps its default of ranking only the vectors with a cosine of 0.8 or more, which few reach.
 */
export function openOrama(embedder: Embedder, dimensions: number): Orama {
  const { create, insert, search } = requirePeer<Library>("@orama/orama");
  const index = create({
    schema: { text: "string", vector: `vector[${dimensions}]` },
    components: { tokenizer: { stopWords: [...STOPWORDS] } },
    sort: { enabled: false },
  });
  return {
    async add({ id, text }) {
      const [vector] = await embedder.embed([text], "document");
      insert(index, { id, text, vector: Array.from(vector!) });
    },
    async search(term, limit) {
      const [value] = await embedder.embed([term], "query");
      const { hits } = search(index, { mode: "hybrid", term, vector: { value, property: "vector" }, limit });
      return hits.map((hit) => hit.id);
    },
  };
}
