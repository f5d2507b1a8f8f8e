import {
  type Layout,
  listAll,
  type Memory,
  ownedBy,
  type Store,
  sourceIdsOf,
  withStoredNames,
} from "@agent-memlab/core";
import { spokenTurns, toolResults } from "@agent-memlab/history";
import type { EmbedderFailure } from "../keyword-fallback.ts";
import { recall } from "../recall.ts";
import type { Wiring } from "../wiring.ts";
import { abandonedBy } from "./alignment/abandoned.ts";
import { endsOf, inContext } from "./follow-up.ts";
import { withLedger } from "./ledger.ts";
import type { PrepareSettings } from "./options.ts";
import { idOfQuote, type Quote, quoted, quoteOf } from "./quotes.ts";
import { textOf } from "./results.ts";
import { type ChatTurn, memoryIds, turnsOf } from "./turns.ts";

type LastQuestion = { index: number; text: string };
type RecallInput = { turns: readonly ChatTurn[]; window: readonly object[]; question: LastQuestion };

/** The standing instructions, and what the question needs, best first, without what the window has. */
export async function recallFor(
  wiring: Wiring,
  chat: RecallInput,
  settings: PrepareSettings,
  budget: number,
): Promise<EmbedderFailure & { quotes: Quote[] }> {
  const { user, also, session, format, now, timeZone, filter, minSimilarity, keywordFallback, signal } = settings;
  const { turns } = chat;
  const visible = turnsOf(spokenTurns(chat.window, format), wiring.redact);
  const returned = toolResults(chat.window, format).map((result) => textOf(result, wiring.redact));
  const inWindow = new Set([...visible.map(({ text }) => text), ...returned].map((text) => text.trim()));
  const idOf = memoryIds(session);
  const { path, abandoned } = await withLedger(wiring.store, settings, turns, (ledger) => {
    const alignment = ledger.align();
    return { path: alignment.path, abandoned: new Set(abandonedBy(ledger.tree, alignment).map(idOf)) };
  });
  let shown: Set<string> | undefined;
  /** This reads every turn, so it waits until a fact is found. */
  const isShown = (source: string): boolean => {
    shown ??= new Set(path.filter((_, position) => inWindow.has(turns[position]!.text.trim())).map(idOf));
    return shown.has(source);
  };
  const skip = ({ memory }: { memory: Memory }): boolean => {
    const [source = ""] = sourceIdsOf(memory);
    const repeatsWindow = inWindow.has(memory.text.trim()) || (source !== "" && !memory.corrected && isShown(source));
    return repeatsWindow || abandoned.has(memory.id) || abandoned.has(source);
  };

  const earlier = turns.slice(0, turns.findLastIndex(({ index }) => index < chat.question.index) + 1);
  const stages = { ...wiring, decompose: inContext(wiring.decompose, earlier) };
  const request = {
    user,
    also,
    budget,
    now,
    timeZone,
    filter,
    minSimilarity,
    keywordFallback,
    signal,
    chat: { session, skip },
  };
  const { kept, embedderError } = await recall(stages, endsOf(chat.question.text), request);
  return { quotes: kept.map((hit) => quoteOf(hit, user)), ...(embedderError && { embedderError }) };
}

type Render = (memories: readonly Memory[]) => string;

/** Those of the memories that are still current, as quoted and in that order, and how to write any number of them. */
export async function load(
  { store, layout }: { store: Store; layout: Layout },
  users: readonly string[],
  quotes: readonly Quote[],
): Promise<[Memory[], Render]> {
  // A state comes from the caller, so it opens no user that this call does not name.
  const stored: Memory[] = [];
  for (const [place, user] of users.entries()) {
    const owner = place === 0 ? undefined : user;
    const ids = quotes.filter((quote) => quote.owner === owner).map(({ id }) => id);
    const current = ids.length > 0 ? await listAll(store, { user, ids, asOf: Number.POSITIVE_INFINITY }) : [];
    stored.push(...current.map((memory) => ownedBy(owner, memory)));
  }
  const places = new Map(stored.map(({ id }, place) => [id, place]));
  const render: Render = (memories) =>
    layout
      .render(memories.map((memory) => ({ ...withStoredNames(memory), sequence: places.get(memory.id) })))
      .text.trimEnd();
  return [quotes.flatMap((quote) => quoted(stored[places.get(idOfQuote(quote)) ?? -1], quote) ?? []), render];
}
