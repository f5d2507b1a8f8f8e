import { fileURLToPath } from "node:url";
import type { Embedder } from "agent-memlab";
import { requirePeer } from "./require-peer.ts";

export const MEM0_VERSION = requirePeer<{ dependencies: Record<string, string> }>("./package.json").dependencies.mem0ai;

export type Mem0 = {
  add(memory: { id: string; text: string }): Promise<void>;
  /** The ids of the best `limit` memories, best first. */
  search(question: string, limit: number): Promise<string[]>;
};

/** The little of mem0ai that is used here, so that the project type-checks without it. */
type Client = {
  add(text: string, options: object): Promise<unknown>;
  search(question: string, options: object): Promise<{ results: { metadata: { source: string } }[] }>;
};

const USER = "bench";

/**
 * mem0ai with no network and no language model: it stores texts as they are (`infer: false`) and searches them with
 * its own mix of vectors and BM25. `path` is its SQLite file. Await each call before making the next.
 */
export function openMem0(embedder: Embedder, { path = ":memory:" }: { path?: string } = {}): Mem0 {
  // It reads these as it loads. Left alone, it reports usage and writes to the home folder.
  process.env.MEM0_TELEMETRY = "false";
  process.env.MEM0_DIR = fileURLToPath(new URL(".cache", import.meta.url));
  const { Memory } = requirePeer<{ Memory: new (config: object) => Client }>("mem0ai/oss");

  // mem0ai calls `embedQuery` for what it stores too, so the kind is taken from the call under way.
  let kind: "query" | "document" = "document";
  const embedDocuments = async (texts: string[]): Promise<number[][]> =>
    (await embedder.embed(texts, kind)).map((vector) => Array.from(vector));
  const embedQuery = async (text: string): Promise<number[]> => (await embedDocuments([text]))[0]!;
  const invoke = (): never => {
    throw new Error("mem0ai called its language model, which this benchmark does not give it.");
  };

  const client = new Memory({
    embedder: { provider: "langchain", config: { model: { embedQuery, embedDocuments } } },
    llm: { provider: "langchain", config: { model: { invoke } } },
    vectorStore: { provider: "memory", config: { dbPath: path } },
    disableHistory: true,
  });
  return {
    async add({ id, text }) {
      kind = "document";
      await client.add(text, { userId: USER, infer: false, metadata: { source: id } });
    },
    async search(question, limit) {
      kind = "query";
      // No threshold, so that it is the budget that cuts its ranking, as for every other arm.
      const { results } = await client.search(question, { filters: { user_id: USER }, topK: limit, threshold: 0 });
      return results.map((result) => result.metadata.source);
    },
  };
}
