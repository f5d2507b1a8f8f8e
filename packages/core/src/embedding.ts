import { MemlabError, messageOf } from "./error.ts";
import type { Embedder } from "./stages.ts";
import { unit } from "./vector.ts";

// Hosted embedders limit both the texts and the tokens of a call.
const TEXTS_PER_CALL = 96;
const CHARACTERS_PER_CALL = 50_000;

/** Groups items, in order, so that each group's texts fit one call to an embedder. An item too large for one is alone. */
export function* inEmbedderCalls<T>(items: Iterable<T>, textsOf: (item: T) => readonly string[]): Generator<T[]> {
  let call = { items: [] as T[], texts: 0, characters: 0 };
  for (const item of items) {
    const texts = textsOf(item);
    const characters = texts.reduce((sum, text) => sum + text.length, 0);
    const fits = call.texts + texts.length <= TEXTS_PER_CALL && call.characters + characters <= CHARACTERS_PER_CALL;
    if (!fits && call.items.length > 0) {
      yield call.items;
      call = { items: [], texts: 0, characters: 0 };
    }
    call.items.push(item);
    call.texts += texts.length;
    call.characters += characters;
  }
  if (call.items.length > 0) yield call.items;
}

/** The embedder under the id that suits a store whose vectors were made under `stored`. Closing it closes the original. */
export async function embedderForStore(embedder: Embedder, stored: string | undefined): Promise<Embedder> {
  if (!embedder.idFor) return embedder;
  return {
    id: await embedder.idFor(stored),
    languages: embedder.languages,
    embed: (texts, kind, options) => embedder.embed(texts, kind, options),
    close: async () => embedder.close?.(),
  };
}

/** Calls an embedder, which may be anyone's, and returns one unit vector per text or an error that names it. */
export async function embedChecked(
  embedder: Embedder,
  texts: readonly string[],
  kind: "query" | "document",
  signal?: AbortSignal,
): Promise<Float32Array[]> {
  const failure = (problem: string, cause?: unknown): MemlabError =>
    new MemlabError("EMBEDDER_FAILED", `The embedder "${embedder.id}" ${problem}`, { cause });

  const vectors: Float32Array[] = [];
  for (const call of inEmbedderCalls(texts, (text) => [text])) {
    let made: Float32Array[];
    try {
      made = Array.from(await embedder.embed(call, kind, { signal }), unit);
    } catch (cause) {
      signal?.throwIfAborted();
      throw cause instanceof MemlabError ? cause : failure(`failed: ${messageOf(cause)}`, cause);
    }
    if (made.length !== call.length) {
      throw failure(`returned ${made.length} vectors for ${call.length} texts. It must return one for each.`);
    }
    vectors.push(...made);
    const dimensions = vectors[0]!.length;
    if (dimensions === 0 || made.some((vector) => vector.length !== dimensions || !vector.every(Number.isFinite))) {
      throw failure("must return vectors of finite numbers, all of one length.");
    }
  }
  return vectors;
}
