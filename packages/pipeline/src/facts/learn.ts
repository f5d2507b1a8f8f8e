import { listAll, MemlabError, memoise, messageOf, requireFeature, type Store } from "@agent-memlab/core";
import {
  type Extract,
  inCalls,
  isSpokenByPerson,
  LONGEST_REPLY,
  promptFor,
  readReply,
  type Turn,
} from "@agent-memlab/extract";
import type * as z from "zod";
import { embedPending } from "../embed-pending.ts";
import { withKeywordFallback } from "../keyword-fallback.ts";
import type { learnOptions } from "../options.ts";
import type { LearnResult } from "../types.ts";
import type { Wiring } from "../wiring.ts";
import { ask, extractFailure } from "./ask.ts";
import { commit, markAsRead, stillUnread } from "./commit.ts";
import { countUnread, turnsAmong, unreadPages } from "./unread.ts";

type LearnSettings = z.output<typeof learnOptions> & { signal: AbortSignal };

const MOST_REJECTIONS = 100;
/** Halving a call reaches one bad turn in at most nine steps. Many more failures in a row mean a model that cannot do it. */
const MOST_FAILURES = 12;

async function readUnread(
  wiring: Wiring,
  extract: Extract,
  settings: LearnSettings,
  result: LearnResult,
): Promise<void> {
  const { store, tokenizer, trace } = wiring;
  const { user, timeZone, turnsPerCall, timeoutMs, onProgress, signal } = settings;
  const total = onProgress ? await countUnread(store, user) : 0;
  let failures = 0;

  /** A call that fails is halved, so that one turn which a model chokes on holds up no other. */
  async function read(batch: readonly Turn[]): Promise<void> {
    const turns = await stillUnread(store, user, batch);
    if (turns.length === 0) return;
    const current = await listAll(store, { user, keyed: true, asOf: Number.POSITIVE_INFINITY });
    const prompt = promptFor(turns, current, timeZone);
    trace.endStep("store");
    const { reply, refusal } = await ask(extract, prompt, timeoutMs, signal);
    trace.endStep("extract");
    const claims = readReply(reply);
    result.calls++;
    result.tokens.prompts += tokenizer(prompt);
    result.tokens.replies += typeof reply === "string" ? tokenizer(reply.slice(0, LONGEST_REPLY)) : 0;

    if (claims) {
      failures = 0;
      const { facts, rejections, read } = await commit(store, user, turns, claims);
      result.turns += read;
      result.added += facts.length;
      result.rejected += rejections.length;
      result.rejections.push(...rejections.slice(0, MOST_REJECTIONS - result.rejections.length));
    } else if (++failures === MOST_FAILURES) {
      const problem = refusal
        ? `was refused: ${messageOf(refusal)}`
        : "gave no JSON that could be read. It must return the reply's text, and allow enough output tokens";
      throw extractFailure(`extract, ${failures} times in a row, ${problem}.`, refusal);
    } else if (turns.length === 1) result.unread++;
    else for (const half of inCalls(turns, Math.ceil(turns.length / 2))) await read(half);
    onProgress?.(Math.min(total, result.turns + result.unread), total);
  }

  for await (const page of unreadPages(store, user)) {
    await markAsRead(
      store,
      user,
      page.filter((memory) => !isSpokenByPerson(memory)),
    );
    for (const batch of inCalls(await turnsAmong(store, user, page), turnsPerCall)) await read(batch);
  }
}

const queuesOf = memoise((_: Store) => new Map<string, Promise<unknown>>());

/** Two at once would be safe, and would pay the model twice for each turn. */
function oneAtATime<T>(store: Store, user: string, work: () => Promise<T>): Promise<T> {
  const queues = queuesOf(store);
  const mine = (queues.get(user) ?? Promise.resolve()).then(work, work);
  queues.set(user, mine);
  return mine.finally(() => queues.get(user) === mine && queues.delete(user));
}

/** `closed` stops it, so that `close` need not wait for a model. */
export async function learn(
  wiring: Wiring,
  options: z.output<typeof learnOptions>,
  closed: AbortSignal,
): Promise<LearnResult> {
  const { store, embedder, extract, trace } = wiring;
  const { user, keywordFallback } = options;
  if (!extract) {
    const message =
      "learn needs a language model. Pass openMemory an extract function: (prompt, { signal }) => the reply's text.";
    throw new MemlabError("INVALID_INPUT", message, { field: "extract" });
  }
  requireFeature(store, "facts", "learn");
  const signal = AbortSignal.any([closed, ...(options.signal ? [options.signal] : [])]);
  signal.throwIfAborted();
  if (embedder) await store.checkEmbedder(embedder.id);

  const result: LearnResult = {
    turns: 0,
    unread: 0,
    added: 0,
    rejected: 0,
    rejections: [],
    calls: 0,
    tokens: { prompts: 0, replies: 0 },
  };
  try {
    await oneAtATime(store, user, () => readUnread(wiring, extract, { ...options, signal }, result));
  } finally {
    const { rejections, tokens, embedderError, ...counts } = result;
    trace.count({ ...counts, promptTokens: tokens.prompts, replyTokens: tokens.replies });
  }
  trace.endStep("store");
  if (!embedder) return result;
  const [, failure] = await withKeywordFallback(keywordFallback, embedPending(store, embedder, user, { signal }));
  trace.endStep("embed");
  return { ...result, ...failure };
}
