import { randomUUID } from "node:crypto";
import { type Embedder, embedChecked, inEmbedderCalls, MemlabError, messageOf } from "@agent-memlab/core";
import { statusOf } from "./http-status.ts";

/** A text's vector, or the error with which the embedder refused that text. */
export type Outcome = Float32Array | MemlabError;

const BUSY_STATUSES = [429, 503, 529];
const BUSY_WORDS = /rate.?limit|too many requests|quota|throttl|overloaded|(?:^|HTTP |(?:status|code)\W+)429\b/i;

/** An embedder that is short of capacity may take a small test and still turn real texts away, so ask it no more. */
function saysBusy(thrown: unknown, texts: readonly string[]): boolean {
  if (BUSY_STATUSES.includes(statusOf(thrown))) return true;
  const [words] = BUSY_WORDS.exec(messageOf(thrown)) ?? [];
  // A refusal may quote the text that it refuses.
  return words !== undefined && !texts.some((text) => text.includes(words));
}

/** Throws what cannot be the fault of these texts, and returns any other failure. */
async function attempt(
  embedder: Embedder,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<Float32Array[] | MemlabError> {
  try {
    return await embedChecked(embedder, texts, "document", signal);
  } catch (error) {
    if (error instanceof MemlabError && error.code === "EMBEDDER_FAILED" && !saysBusy(error.cause, texts)) return error;
    throw error;
  }
}

/** The texts are new each time, or a cache in front of the embedder could answer for it. */
const isUp = (embedder: Embedder): Promise<boolean> =>
  embedChecked(embedder, [randomUUID(), `Test ${randomUUID()}`], "document").then(
    () => true,
    () => false,
  );

/** Halves a call that fails until the parts pass. That finds a refused text, and also suits an embedder's own limits. */
async function bisect(embedder: Embedder, texts: readonly string[], signal?: AbortSignal): Promise<Outcome[]> {
  signal?.throwIfAborted();
  let result = await attempt(embedder, texts, signal);
  // One failure may be chance, and is too little to blame a text.
  if (result instanceof MemlabError && texts.length === 1) result = await attempt(embedder, texts, signal);
  if (!(result instanceof MemlabError)) return result;
  if (!(await isUp(embedder))) throw result;
  if (texts.length === 1) return [result];
  const half = Math.ceil(texts.length / 2);
  const first = await bisect(embedder, texts.slice(0, half), signal);
  return first.concat(await bisect(embedder, texts.slice(half), signal));
}

/** Embeds documents so that one which is refused blocks no other. It throws if the embedder is down or rate-limited. */
export async function embedEach(
  embedder: Embedder,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const call of inEmbedderCalls(texts, (text) => [text])) outcomes.push(...(await bisect(embedder, call, signal)));
  return outcomes;
}
