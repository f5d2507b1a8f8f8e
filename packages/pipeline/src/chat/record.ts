import { type LedgerTurn, listAll, requireFeature, retryingConflicts, type Store } from "@agent-memlab/core";
import { embedPending } from "../embed-pending.ts";
import { withKeywordFallback } from "../keyword-fallback.ts";
import { validateInZone } from "../time-zone.ts";
import type { Wiring } from "../wiring.ts";
import { latestVersion, originalsFinder } from "./alignment/forgotten.ts";
import type { TurnTree } from "./alignment/tree.ts";
import { readHistory } from "./history.ts";
import { type OpenLedger, withLedger } from "./ledger.ts";
import { type RecordSettings, recordOptions } from "./options.ts";
import { type Result, repliesOnForgetting, resultId } from "./results.ts";
import { memoryIds, type Turn } from "./turns.ts";
import type { RecordOptions, RecordResult } from "./types.ts";

/** `keptOut` are turns that the ledger knows as if they had been stored and then forgotten. */
type History = { said: readonly Turn[]; results: readonly Result[]; keptOut: ReadonlySet<Turn> };

/** Notes the results that the ledger lacks on the turns that they followed, and gives their memories by position. */
function noteResults(tree: TurnTree, session: string, path: readonly LedgerTurn[], results: readonly Result[]): Row[] {
  return results.flatMap(({ mark, text, after }) => {
    const turn = path[after]!;
    if (turn.results?.includes(mark)) return [];
    tree.update(turn, { results: [...(turn.results ?? []), mark] });
    return { id: resultId(session, turn, mark), text, speaker: "tool", position: after + 0.5 };
  });
}

type Row = { id: string; text: string; speaker: string; position: number };

async function storeTurns(
  store: Store,
  ledger: OpenLedger,
  settings: RecordSettings,
  { said, results, keptOut }: History,
): Promise<RecordResult> {
  const { user, session, at = new Date().toISOString(), metadata, expiresAt } = settings;
  const { tree } = ledger;
  const history = ledger.digest(results);
  const newest = tree.turns.at(-1);
  if (newest?.history === history) return { added: 0, removed: 0 };

  const alignment = ledger.align();
  const { path, firstUnsettled, added, replaced } = alignment;
  const originalsAt = originalsFinder(tree, alignment);
  // A replaced turn that the history holds again was not replaced after all.
  const missing = path.slice(firstUnsettled).flatMap((turn, offset) => {
    const position = firstUnsettled + offset;
    return added.has(turn) || turn.replacedBy ? [{ turn, position, originals: originalsAt(position) }] : [];
  });

  const idOf = memoryIds(session);
  const current = (turn: LedgerTurn): LedgerTurn => (replaced.has(turn) ? turn : latestVersion(tree, turn));
  const asked = [...replaced, ...missing.flatMap(({ turn, originals }) => [turn, ...originals.map(current)])];
  const stored = new Set((await listAll(store, { user, ids: [...new Set(asked)].map(idOf) })).map(({ id }) => id));
  const isStored = (turn: LedgerTurn): boolean => stored.has(idOf(turn));
  const isForgotten = (turn: LedgerTurn): boolean => turn.forgotten || !isStored(current(turn));

  const wanted = missing.filter(
    ({ turn, position, originals }) => !isStored(turn) && !originals.some(isForgotten) && !keptOut.has(said[position]!),
  );
  const written = new Set(wanted.map(({ turn }) => turn.key));
  // Words that are kept out take no turn's place.
  for (const turn of replaced) if (!written.has(turn.replacedBy!)) tree.update(turn, { replacedBy: undefined });
  for (const { turn } of wanted) tree.update(turn, { replacedBy: undefined });
  const gone = [...replaced].filter((turn) => turn.replacedBy);
  for (const turn of gone) if (!isStored(turn)) tree.update(turn, { forgotten: true });
  // What a tool returned for words that are kept out would bring their subject back.
  const leftOut = new Set(
    missing.filter(({ turn }) => !written.has(turn.key) && !isStored(turn)).map((it) => it.position),
  );
  const newResults = noteResults(tree, session, path, results).filter(
    ({ position }) => !leftOut.has(Math.floor(position)),
  );
  if (tree.changes().length === 0) return { added: 0, removed: 0 };
  if (newest) tree.update(newest, { history: undefined });
  tree.update(tree.turns.at(-1)!, { history });

  const shared = { session, at, ...(metadata && { metadata }), ...(expiresAt && { expiresAt }) };
  const put = [
    ...wanted.map(({ turn, position }): Row => ({ ...said[position]!, id: idOf(turn), position })),
    ...newResults,
  ]
    .sort((a, b) => a.position - b.position)
    .map(({ id, text, speaker }) => ({ id, text, speaker, ...shared }));
  const remove = gone.filter(isStored).map(idOf);
  await ledger.save({ put, remove });
  return { added: put.length, removed: remove.length };
}

/** Stores the turns of a chat that are new, and removes any that one of them is shown to replace. */
export async function record(
  wiring: Wiring,
  messages: readonly object[],
  options: RecordOptions,
): Promise<RecordResult> {
  const { store, embedder, trace } = wiring;
  const settings = validateInZone(recordOptions, options, wiring.timeZone);
  const { user, keywordFallback, signal } = settings;
  if (settings.expiresAt) requireFeature(store, "expiry", "expiresAt");
  const read = readHistory(wiring, messages, settings);
  const said = read.turns();
  const keptOut = repliesOnForgetting(read.forgettings(), said);
  const history = { said, results: read.results(settings.toolResults), keptOut };
  signal?.throwIfAborted();
  if (embedder) await store.checkEmbedder(embedder.id);

  const result = await retryingConflicts(() =>
    withLedger(store, settings, said, (ledger) => storeTurns(store, ledger, settings, history)),
  );
  trace.endStep("store");
  trace.count({ added: result.added, removed: result.removed });
  if (!embedder) return result;
  const [, failure] = await withKeywordFallback(keywordFallback, embedPending(store, embedder, user, { signal }));
  trace.endStep("embed");
  return { ...result, ...failure };
}
