import { type Corpus, embedChecked, type Hit, type Memory, validate } from "@agent-memlab/core";
import { isSmallTalk, lineIdentity, type Query, wordingToEmbed } from "@agent-memlab/retrieve";
import type * as z from "zod";
import { type EmbedderFailure, withKeywordFallback } from "./keyword-fallback.ts";
import { type recallOptions, subQuestions } from "./options.ts";
import { sharedLayout } from "./shared-layout.ts";
import { inStoredOrder } from "./stored-order.ts";
import type { Context } from "./types.ts";
import type { Wiring } from "./wiring.ts";

export type RecallRequest = z.output<typeof recallOptions> & {
  /** Leaves out memories that the reader already has. */
  skip?: (memory: Memory) => boolean;
};

/** Each one that is reported has to be priced, which means tokenising it. */
const MOST_DROPPED = 20;

async function queriesFor(
  { decompose, embedder }: Wiring,
  question: string,
  speakers: readonly string[],
  keywordFallback: boolean | undefined,
): Promise<[Query[], EmbedderFailure]> {
  if (isSmallTalk(question)) return [[], {}];
  const parts = validate(subQuestions, await decompose(question), "decompose()").filter((part) => part.trim() !== "");
  const texts = parts.length > 0 ? [...new Set(parts)] : [question];
  const wordings = texts.map((text) => wordingToEmbed(text, speakers));
  const embedding = embedder ? embedChecked(embedder, wordings, "query") : Promise.resolve([]);
  const [vectors, failure] = await withKeywordFallback(keywordFallback, embedding);
  return [texts.map((text, index) => ({ text, vector: vectors?.[index] })), failure];
}

async function pinsIn(corpus: Corpus): Promise<Memory[]> {
  const [refs = []] = (await corpus.search({ terms: [], vectors: [], slices: [{ pinned: true }], limit: 1 })).slices;
  return refs.length === 0 ? [] : (await corpus.around(refs, 0)).map((entry) => entry.memory);
}

/** The store's cached memories must not be open to the caller's changes. */
function detach<H extends Hit>(hit: H): H {
  const memory = { ...hit.memory };
  if (memory.metadata) memory.metadata = structuredClone(memory.metadata);
  return { ...hit, memory };
}

/** decompose, rank, merge, pack. */
export async function recall(wiring: Wiring, question: string, request: RecallRequest): Promise<Context> {
  const { store, embedder, rank, merge, pack } = wiring;
  const { user, budget, asOf, now = asOf ?? Date.now(), filter, minSimilarity, explain, signal, skip } = request;
  const { timeZone } = request;
  const { watch, layout } = inStoredOrder(wiring.layout ?? sharedLayout(wiring.tokenizer, now, timeZone));

  signal?.throwIfAborted();
  const speakers = await store.speakers(user);
  const [queries, failure] = await queriesFor(wiring, question, speakers, request.keywordFallback);
  signal?.throwIfAborted();

  const scope = { ...filter, user, asOf: asOf ?? Number.POSITIVE_INFINITY, embedder: embedder?.id };
  const options = { now, timeZone, budget, speakers, minSimilarity, explain };
  const { lists, pins } = await store.read(scope, async (corpus) => ({
    lists: queries.length > 0 ? await rank(queries, watch(corpus), options) : [],
    pins: await pinsIn(watch(corpus)),
  }));
  signal?.throwIfAborted();

  const wanted = (hit: Hit): boolean => !skip?.(hit.memory);
  const found = merge(lists.map((list) => list.filter(wanted)));
  const foundPins = new Set(found.filter((hit) => hit.memory.pinned).map((hit) => hit.memory.id));
  const otherPins = pins
    .filter(({ id }) => !foundPins.has(id))
    .map((memory) => ({ memory, query: question, score: 0 }));
  const hits = found.concat(otherPins.filter(wanted));
  const { text, tokens, kept, dropped } = pack(hits, {
    budget,
    layout,
    identify: (memory) => lineIdentity(memory, timeZone),
    mostDropped: MOST_DROPPED,
  });
  return {
    text,
    tokens,
    kept: kept.map(detach),
    dropped: dropped.slice(0, MOST_DROPPED).map(detach),
    queries: queries.map((query) => query.text),
    ...failure,
  };
}
