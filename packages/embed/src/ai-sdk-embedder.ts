import { type Embedder, MemlabError, messageOf, validate } from "@agent-memlab/core";
import type * as ai from "ai";
import * as z from "zod";
import { type HostedOptions, hostedEmbedder, hostedSchema } from "./hosted-embedder.ts";

type ProviderOptions = Parameters<typeof ai.embedMany>[0]["providerOptions"];

export type AiSdkEmbedderOptions = HostedOptions & {
  /** Such as `openai.embedding("text-embedding-3-small")`. */
  model: ai.EmbeddingModel;
  /** Those of `embedMany`. A function suits a provider that must be told a query from a document. */
  providerOptions?: ProviderOptions | ((kind: "query" | "document") => ProviderOptions);
};

const optionsSchema = hostedSchema.extend({
  model: z.custom<ai.EmbeddingModel>(
    (model) => (typeof model === "string" ? model !== "" : typeof Object(model).doEmbed === "function"),
    'must be an embedding model, such as openai.embedding("text-embedding-3-small")',
  ),
  providerOptions: z
    .custom<AiSdkEmbedderOptions["providerOptions"]>(
      (given) => given === Object(given),
      "must be an object or a function",
    )
    .optional(),
});

/** On first use, because the rest of this entry point works without `ai`. */
async function loadSdk(): Promise<typeof ai> {
  try {
    return await import("ai");
  } catch (cause) {
    const message = `aiSdkEmbedder needs the package ai, which did not load: ${messageOf(cause)}. Run \`npm install ai\`.`;
    throw new MemlabError("DEPENDENCY_MISSING", message, { cause });
  }
}

/** Embeds with any of the AI SDK's embedding models. */
export function aiSdkEmbedder(options: AiSdkEmbedderOptions): Embedder {
  const { model, providerOptions: given, ...hosted } = validate(optionsSchema, options, "options");
  const byKind =
    typeof given === "function"
      ? { query: given("query"), document: given("document") }
      : { query: given, document: given };

  async function request(values: string[], kind: "query" | "document", abortSignal: AbortSignal): Promise<number[][]> {
    const { embedMany, RetryError } = await loadSdk();
    try {
      const providerOptions = byKind[kind];
      return (await embedMany({ model, values, providerOptions, abortSignal, maxRetries: hosted.retries })).embeddings;
    } catch (error) {
      // Only the last error has the status, by which a rate limit is told from a refused text.
      throw RetryError.isInstance(error) ? error.lastError : error;
    }
  }

  const name = `ai-sdk:${typeof model === "string" ? model : `${model.provider}/${model.modelId}`}`;
  return hostedEmbedder({ name, variant: given && byKind, request }, hosted);
}
