import { type Layout, listAll, type Memory, type Store } from "@agent-memlab/core";
import type { EmbedderFailure } from "../keyword-fallback.ts";
import { recall } from "../recall.ts";
import type { Wiring } from "../wiring.ts";
import { abandonedBy } from "./alignment/abandoned.ts";
import { align } from "./alignment/align.ts";
import { inContext } from "./follow-up.ts";
import { memoryIds, readLedger } from "./ledger.ts";
import type { PrepareSettings } from "./options.ts";
import { type Quote, quoted, quoteOf } from "./quotes.ts";
import { turnsOf } from "./turns.ts";

type Question = { index: number; text: string };
type Chat = { messages: readonly object[]; window: readonly object[]; question: Question };

/** Someone who pastes a document asks about it at the top or at the bottom. */
const QUESTION_ENDS = 1000;

const endsOf = (text: string): string =>
  text.length <= 2 * QUESTION_ENDS ? text : `${text.slice(0, QUESTION_ENDS)}\n${text.slice(-QUESTION_ENDS)}`;

/** The standing instructions, and what the question needs, best first, without what the window has. */
export async function recallFor(
  wiring: Wiring,
  chat: Chat,
  settings: PrepareSettings,
  budget: number,
): Promise<EmbedderFailure & { quotes: Quote[] }> {
  const { user, session, format, now, timeZone, filter, minSimilarity, keywordFallback, signal } = settings;
  const turns = turnsOf(chat.messages, format, wiring.redact);
  const inWindow = new Set(turnsOf(chat.window, format, wiring.redact).map(({ text }) => text.trim()));
  const { tree } = await readLedger(wiring.store, { user, session });
  const abandoned = new Set(abandonedBy(tree, align(tree, turns)).map(memoryIds(session)));
  const skip = ({ id, text }: Memory): boolean => abandoned.has(id) || inWindow.has(text.trim());

  const earlier = turns.filter(({ index }) => index < chat.question.index);
  const stages = { ...wiring, decompose: inContext(wiring.decompose, earlier) };
  const request = {
    user,
    budget,
    now,
    timeZone,
    filter,
    minSimilarity,
    keywordFallback,
    signal,
    chat: { session, skip },
  };
  const { kept, embedderError } = await recall(stages, endsOf(chat.question.text).toWellFormed(), request);
  return { quotes: kept.map(quoteOf), ...(embedderError && { embedderError }) };
}

type Render = (memories: readonly Memory[]) => string;

/** Those of the memories that are still current, as quoted and in that order, and how to write any number of them. */
export async function load(
  { store, layout }: { store: Store; layout: Layout },
  user: string,
  quotes: readonly Quote[],
): Promise<[Memory[], Render]> {
  const stored = await listAll(store, { user, ids: quotes.map(({ id }) => id), asOf: Number.POSITIVE_INFINITY });
  const places = new Map(stored.map(({ id }, place) => [id, place]));
  const render: Render = (memories) =>
    layout.render(memories.map((memory) => ({ ...memory, sequence: places.get(memory.id) }))).text.trimEnd();
  return [quotes.flatMap((quote) => quoted(stored[places.get(quote.id) ?? -1], quote) ?? []), render];
}
