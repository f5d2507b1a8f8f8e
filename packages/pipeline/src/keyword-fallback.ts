import { MemlabError } from "@agent-memlab/core";

/** Spread into a result, which then has the field only when there was a failure. */
export type EmbedderFailure = { embedderError?: MemlabError };

/** A mismatch of embedders is not among them, because it would not pass by itself. */
const isOutage = (error: unknown): error is MemlabError =>
  error instanceof MemlabError && (error.code === "EMBEDDER_FAILED" || error.code === "MODEL_UNAVAILABLE");

/** Waits for some embedding. If the caller allows it, a failure of the embedder is reported and not thrown. */
export async function withKeywordFallback<T>(
  allowed: boolean | undefined,
  embedding: Promise<T>,
): Promise<[result: T | undefined, failure: EmbedderFailure]> {
  try {
    return [await embedding, {}];
  } catch (error) {
    if (allowed && isOutage(error)) return [undefined, { embedderError: error }];
    throw error;
  }
}
