import { embedChecked, type Hit, isOfAnotherProject, supports, validate } from "@agent-memlab/core";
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
  wordingToEmbed,
} from "@agent-memlab/retrieve";
import type * as z from "zod";
import { joinCorpora, readEach, speakersOf, usersOf } from "./also.ts";
import { packContext } from "./context.ts";
import { classifiersFor } from "./embed-examples.ts";
import { withCurrentFacts } from "./facts/outdated.ts";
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
   * it. `skip` leaves out what the reader has already. With `project`, other projects give only the person's own rules.
   */
  chat?: { session: string; project?: string; skip: (hit: Pick<Hit, "memory" | "excerpt">) => boolean };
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
  return { vectors, vectorModel: await classifiersFor(embedder, vectors[0]) };
}

/** decompose, rank inside the store's snapshot, rerank and offer outside it, merge, pack. */
export async function recall(wiring: Wiring, question: string, request: RecallRequest): Promise<Context> {
  const { store, embedder, rank, rerank, merge, pack, tokenizer, trace } = wiring;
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
  const users = usersOf(request);
  const speakers = await speakersOf(store, users);
  const texts = await subQuestionsOf(wiring, question, Boolean(chat));
  const wordings = texts.map((text) => wordingToEmbed(text, speakers));
  const [embedding, failure] = await withKeywordFallback(
    request.keywordFallback,
    embed(wiring, wordings, Boolean(chat)),
  );
  const queries = texts.map((text, index): Query => ({ text, vector: embedding?.vectors?.[index] }));
  trace.endStep("embed");
  signal?.throwIfAborted();

  const project = chat?.project;
  // No spread goes first. An object that begins with one and adds fields gets a new shape each time, which V8 reads slowly.
  const scopes = users.map((user) => ({ asOf: asOf ?? Number.POSITIVE_INFINITY, ...filter, user, project }));
  const setting = { now, timeZone, speakers, vectorModel: embedding?.vectorModel, session: chat?.session, project };
  const options: RankOptions = { budget, tokenizer, selective: Boolean(chat), minSimilarity, explain, ...setting };
  const everyProject = project === undefined ? [] : [{ ...scopes[0]!, project: undefined }];
  const toRead = [...scopes, ...everyProject].map((scope) => ({ embedder: embedder?.id, ...scope }));
  const found = await readEach(store, toRead, async (corpora) => {
    const all = watch(joinCorpora(corpora.slice(0, users.length), users));
    // Only the person's own rules stand, whoever else is read.
    const own = corpora[users.length] ?? corpora[0]!;
    return {
      instructions: chat ? await rankInstructions(watch(joinCorpora([own], users)), setting) : [],
      lists: queries.length > 0 ? await (rank ?? assess)(queries, all, options) : [],
      ...(await pinsIn(all)),
    };
  });
  trace.endStep("rank");
  signal?.throwIfAborted();

  // An outside store may not know of projects.
  const isWanted = (hit: Pick<Hit, "memory">): boolean => !chat?.skip(hit) && !isOfAnotherProject(hit.memory, project);
  const wanted = (hits: readonly Hit[]): Hit[] => hits.filter(isWanted);
  const lists = await Promise.all(
    found.lists.map(wanted).map((hits) => (rerank ? reranked(hits, rerank, signal) : hits)),
  );
  if (rerank) trace.endStep("rerank");
  signal?.throwIfAborted();
  // A ranker of the caller's own has counted its costs already.
  const merged = merge(rank ? lists : offer(lists as Assessed[][], options));
  const hasFacts = found.hasKeys && supports(store, "facts");
  const current = wanted(hasFacts ? await withCurrentFacts(store, scopes, merged) : merged);

  const rules = new Set(found.instructions.map(({ memory }) => memory.id));
  const packing = { user, pack, layout, budget, timeZone, rules };
  const hits = withPins(
    withInstructions(
      current,
      found.instructions.filter((rule) => !chat?.skip(rule)),
      packing,
    ),
    found.pins.filter((memory) => isWanted({ memory })),
    question,
  );
  const { text, tokens, kept, dropped } = packContext(hits, packing);
  const context: Context = { text, tokens, kept, dropped, queries: texts, ...failure };
  trace.endStep("pack");
  trace.count({ queries: texts.length, found: hits.length, kept: kept.length, tokens, budget });
  if (!request.why) return context;
  const byMeaning = embedding?.vectors !== undefined;
  context.why = await whatBecameOf(request.why, {
    store,
    scope: scopes[0]!,
    hits,
    context,
    packing,
    byMeaning,
    minSimilarity,
  });
  return context;
}
