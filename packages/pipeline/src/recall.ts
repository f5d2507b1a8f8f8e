import { embedChecked, type Hit, type Memory, validate } from "@agent-memlab/core";
import {
  type Assessed,
  assess,
  isSmallTalk,
  mayBeKeyword,
  offer,
  type Query,
  type RankOptions,
  rankInstructions,
  reranked,
  vectorModelFor,
  wordingToEmbed,
} from "@agent-memlab/retrieve";
import type * as z from "zod";
import { packContext } from "./context.ts";
import { withInstructions } from "./instructions.ts";
import { withKeywordFallback } from "./keyword-fallback.ts";
import { type recallOptions, subQuestions } from "./options.ts";
import { pinsIn, withPins } from "./pins.ts";
import { sharedLayout } from "./shared-layout.ts";
import { inStoredOrder } from "./stored-order.ts";
import type { Context } from "./types.ts";
import { whatBecameOf } from "./why.ts";
import type { Wiring } from "./wiring.ts";

export type RecallRequest = z.output<typeof recallOptions> & {
  /**
   * Nobody searched: the question is a message in this chat. It gets the standing instructions and only what bears on
   * it. `skip` leaves out memories that the reader has already.
   */
  chat?: { session: string; skip: (memory: Memory) => boolean };
};

async function subQuestionsOf({ decompose }: Wiring, question: string, inChat: boolean): Promise<string[]> {
  if (isSmallTalk(question) && (inChat || !mayBeKeyword(question))) return [];
  const parts = validate(subQuestions, await decompose(question), "decompose()").filter((part) => part.trim() !== "");
  return parts.length > 0 ? [...new Set(parts)] : [question];
}

type Embedding = Pick<RankOptions, "vectorModel"> & { vectors?: Float32Array[] };

async function embed({ embedder }: Wiring, wordings: string[], inChat: boolean): Promise<Embedding> {
  if (!embedder || (wordings.length === 0 && !inChat)) return {};
  const vectors = await embedChecked(embedder, wordings, "query");
  return { vectors, vectorModel: await vectorModelFor(embedder, vectors[0]) };
}

/** decompose, rank inside the store's snapshot, rerank and offer outside it, merge, pack. */
export async function recall(wiring: Wiring, question: string, request: RecallRequest): Promise<Context> {
  const { store, embedder, rank, rerank, merge, pack, tokenizer } = wiring;
  const {
    user,
    budget,
    asOf,
    now = asOf ?? Date.now(),
    timeZone,
    filter,
    minSimilarity,
    explain,
    signal,
    chat,
  } = request;
  const { watch, layout } = inStoredOrder(wiring.layout ?? sharedLayout(tokenizer, now, timeZone));

  signal?.throwIfAborted();
  const speakers = await store.speakers(user);
  const texts = await subQuestionsOf(wiring, question, Boolean(chat));
  const wordings = texts.map((text) => wordingToEmbed(text, speakers));
  const [embedding, failure] = await withKeywordFallback(
    request.keywordFallback,
    embed(wiring, wordings, Boolean(chat)),
  );
  const queries = texts.map((text, index): Query => ({ text, vector: embedding?.vectors?.[index] }));
  signal?.throwIfAborted();

  const scope = { ...filter, user, asOf: asOf ?? Number.POSITIVE_INFINITY };
  const setting = { now, timeZone, speakers, vectorModel: embedding?.vectorModel, session: chat?.session };
  const options: RankOptions = { ...setting, budget, tokenizer, selective: Boolean(chat), minSimilarity, explain };
  const found = await store.read({ ...scope, embedder: embedder?.id }, async (corpus) => ({
    lists: queries.length > 0 ? await (rank ?? assess)(queries, watch(corpus), options) : [],
    pins: await pinsIn(watch(corpus)),
    instructions: chat ? await rankInstructions(watch(corpus), setting) : [],
  }));
  signal?.throwIfAborted();

  const isWanted = (memory: Memory): boolean => !chat?.skip(memory);
  const wanted = (hits: readonly Hit[]): Hit[] => hits.filter(({ memory }) => isWanted(memory));
  const lists = await Promise.all(
    found.lists.map(wanted).map((hits) => (rerank ? reranked(hits, rerank, signal) : hits)),
  );
  signal?.throwIfAborted();
  // A ranker of the caller's own has counted its costs already.
  const merged = merge(rank ? lists : offer(lists as Assessed[][], options));

  const packing = { pack, layout, budget, timeZone };
  const hits = withPins(
    withInstructions(merged, wanted(found.instructions), packing),
    found.pins.filter(isWanted),
    question,
  );
  const context: Context = { ...packContext(hits, packing), queries: texts, ...failure };
  if (!request.why) return context;
  const byMeaning = embedding?.vectors !== undefined;
  context.why = await whatBecameOf(request.why, { store, scope, hits, context, packing, byMeaning, minSimilarity });
  return context;
}
