// What the embedders that call a service have in common. It imports nothing of Node's.
import { DAY, digest, type Embedder, inEmbedderCalls, nameSchema } from "@agent-memlab/core";
import * as z from "zod";
import { languagesSchema } from "./languages.ts";

export type HostedOptions = {
  /** Names the vectors in a store. By default, the model's name and a digest of the options that change its vectors. */
  id?: string;
  /** Such as `["en"]`. All by default. */
  languages?: readonly string[];
  queryPrefix?: string;
  documentPrefix?: string;
  /** The most texts in a request, for a server that takes fewer than 96. */
  batchSize?: number;
  /** How often a request is tried again after a rate limit, a server's fault or a lost connection. 2 by default. */
  retries?: number;
  /** For each request, with its retries. Two minutes by default. */
  timeoutMs?: number;
};

export const hostedSchema = z.strictObject({
  id: nameSchema.optional(),
  languages: languagesSchema.optional(),
  queryPrefix: z.string().default(""),
  documentPrefix: z.string().default(""),
  batchSize: z.int().min(1).default(96),
  retries: z.int().min(0).default(2),
  timeoutMs: z.int().min(1).max(DAY, "must be at most a day").default(120_000),
});

type Service = {
  name: string;
  /** The service's own options that change its vectors. Stores keep their digest, so the form must not change. */
  variant: unknown;
  request(texts: string[], kind: "query" | "document", signal: AbortSignal): Promise<number[][]>;
};

export function hostedEmbedder({ name, variant, request }: Service, options: z.output<typeof hostedSchema>): Embedder {
  const { id, languages, queryPrefix, documentPrefix, batchSize, timeoutMs } = options;
  const isPlain = variant === undefined && queryPrefix === "" && documentPrefix === "";

  async function inTime(texts: string[], kind: "query" | "document", signal?: AbortSignal): Promise<number[][]> {
    signal?.throwIfAborted();
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      return await request(texts, kind, signal ? AbortSignal.any([signal, timeout]) : timeout);
    } catch (error) {
      signal?.throwIfAborted();
      throw timeout.aborted
        ? new Error(`no answer within ${timeoutMs} ms. Raise timeoutMs if it is just slow.`)
        : error;
    }
  }

  return {
    id: id ?? (isPlain ? name : `${name}#${digest(JSON.stringify([queryPrefix, documentPrefix, variant]))}`),
    languages,
    async embed(texts, kind, { signal } = {}) {
      const prefixed = texts.map((text) => (kind === "query" ? queryPrefix : documentPrefix) + text);
      const vectors: number[][] = [];
      for (const call of inEmbedderCalls(texts.keys(), (index) => [texts[index]!])) {
        while (call.length > 0) {
          const batch = call.splice(0, batchSize).map((index) => prefixed[index]!);
          vectors.push(...(await inTime(batch, kind, signal)));
        }
      }
      return vectors;
    },
  };
}
