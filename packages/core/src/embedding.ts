import { MemlabError, messageOf } from "./error.ts";
import type { Embedder } from "./stages.ts";
import { unit } from "./vector.ts";

/** Calls an embedder, which may be anyone's, and returns one unit vector per text or an error that names it. */
export async function embedChecked(
  embedder: Embedder,
  texts: readonly string[],
  kind: "query" | "document",
): Promise<Float32Array[]> {
  if (texts.length === 0) return [];
  const failure = (problem: string, cause?: unknown): MemlabError =>
    new MemlabError("EMBEDDER_FAILED", `The embedder "${embedder.id}" ${problem}`, { cause });

  let vectors: Float32Array[];
  try {
    vectors = Array.from(await embedder.embed(texts, kind), unit);
  } catch (cause) {
    throw cause instanceof MemlabError ? cause : failure(`failed: ${messageOf(cause)}`, cause);
  }
  if (vectors.length !== texts.length) {
    throw failure(`returned ${vectors.length} vectors for ${texts.length} texts. It must return one for each.`);
  }
  const dimensions = vectors[0]!.length;
  if (dimensions === 0 || vectors.some((vector) => vector.length !== dimensions || !vector.every(Number.isFinite))) {
    throw failure("must return vectors of finite numbers, all of one length.");
  }
  return vectors;
}
