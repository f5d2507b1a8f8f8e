import { type Embedder, validate } from "@agent-memlab/core";
import * as z from "zod";
import { type HostedOptions, hostedEmbedder, hostedSchema } from "./hosted-embedder.ts";
import { openaiRoute } from "./openai-api.ts";

export type OpenaiEmbedderOptions = HostedOptions & {
  /** The API's base, such as `http://localhost:11434/v1`, or the whole address of its `/embeddings`. */
  url: string;
  model: string;
  /** Sent as a bearer token. A local server may need none. */
  key?: string;
  /** Asks for shorter vectors, from a model that offers them. */
  dimensions?: number;
};

const optionsSchema = hostedSchema.extend({
  url: z.string(),
  model: z.string().min(1),
  key: z.string().optional(),
  dimensions: z.int().min(1).optional(),
});

// Some servers leave out the index, or only an index of 0.
const answerSchema = z.object({
  data: z.array(z.object({ embedding: z.array(z.number()), index: z.int().default(0) })),
});

function vectorsIn(answer: unknown, text: string, count: number): number[][] {
  const data = answerSchema.safeParse(answer).data?.data;
  if (!data) throw new Error(`the answer is not a list of embeddings: ${text}`);
  if (data.length !== count) throw new Error(`the answer has ${data.length} embeddings for ${count} texts.`);
  return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
}

/** Embeds through any server that has OpenAI's `/embeddings` route, such as Ollama. */
export function openaiEmbedder(options: OpenaiEmbedderOptions): Embedder {
  const { url, model, key, dimensions, ...hosted } = validate(optionsSchema, options, "options");
  const names = { url: "options.url", key: "options.key" };
  const post = openaiRoute({ url, key, route: "/embeddings", retries: hosted.retries, names });
  return hostedEmbedder(
    {
      name: `openai:${model}`,
      variant: dimensions,
      request: (input, _kind, signal) =>
        post({ model, input, dimensions }, signal, (answer, text) => vectorsIn(answer, text, input.length)),
    },
    hosted,
  );
}
