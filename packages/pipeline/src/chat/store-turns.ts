// From an alignment to one write: which turns get a memory, which lose theirs, and which tool results go with them.
import { type LedgerTurn, listAll, type Store } from "@agent-memlab/core";
import type { Alignment } from "./alignment/align.ts";
import { latestVersion, originalsFinder } from "./alignment/forgotten.ts";
import type { TurnTree } from "./alignment/tree.ts";
import type { OpenLedger } from "./ledger.ts";
import type { RecordSettings } from "./options.ts";
import { resultId, type StoredResult } from "./results.ts";
import { type ChatTurn, memoryIds } from "./turns.ts";
import type { RecordResult } from "./types.ts";

/** `keptOut` are turns that the ledger knows as if they had been stored and then forgotten. */
type TurnsToStore = { said: readonly ChatTurn[]; results: readonly StoredResult[]; keptOut: ReadonlySet<ChatTurn> };

/** `originals` are the recorded turns that it may be a copy of. */
type PendingTurn = { turn: LedgerTurn; position: number; originals: LedgerTurn[] };

/** `position` is in the history. A tool's result lies halfway to the next turn. */
type PlacedMemory = { id: string; text: string; speaker: string; position: number };

/** The turns that may need a memory: the new ones, and any replaced one that the history holds again. */
function pendingTurns(tree: TurnTree, alignment: Alignment): PendingTurn[] {
  const { path, firstUnsettled, added } = alignment;
  const originalsAt = originalsFinder(tree, alignment);
  return path.slice(firstUnsettled).flatMap((turn, offset) => {
    const position = firstUnsettled + offset;
    return added.has(turn) || turn.replacedBy ? [{ turn, position, originals: originalsAt(position) }] : [];
  });
}

/** Gives the turns that stay replaced. Words that are not stored take no turn's place, and a stored turn is current. */
function confirmReplacements(
  tree: TurnTree,
  replaced: ReadonlySet<LedgerTurn>,
  wanted: readonly PendingTurn[],
): LedgerTurn[] {
  const written = new Set(wanted.map(({ turn }) => turn.key));
  for (const turn of replaced) if (!written.has(turn.replacedBy!)) tree.update(turn, { replacedBy: undefined });
  for (const { turn } of wanted) tree.update(turn, { replacedBy: undefined });
  return [...replaced].filter((turn) => turn.replacedBy);
}

/** Notes the results that the ledger lacks on the turns that they followed, and gives their memories. */
function noteResults(
  tree: TurnTree,
  session: string,
  path: readonly LedgerTurn[],
  results: readonly StoredResult[],
): PlacedMemory[] {
  return results.flatMap(({ mark, text, after }) => {
    const turn = path[after]!;
    if (turn.results?.includes(mark)) return [];
    tree.update(turn, { results: [...(turn.results ?? []), mark] });
    return { id: resultId(session, turn, mark), text, speaker: "tool", position: after + 0.5 };
  });
}

export async function storeTurns(
  store: Store,
  ledger: OpenLedger,
  settings: RecordSettings,
  { said, results, keptOut }: TurnsToStore,
): Promise<RecordResult> {
  const { user, session, at = new Date().toISOString(), metadata, expiresAt } = settings;
  const { tree } = ledger;
  const history = ledger.digest(results);
  const newest = tree.turns.at(-1);
  const isRetry = newest?.history === history;
  if (isRetry) return { added: 0, removed: 0 };

  const alignment = ledger.align();
  const { path, replaced } = alignment;
  const pending = pendingTurns(tree, alignment);

  // A recorded turn with no memory has been forgotten.
  const idOf = memoryIds(session);
  const current = (turn: LedgerTurn): LedgerTurn => (replaced.has(turn) ? turn : latestVersion(tree, turn));
  const asked = [...replaced, ...pending.flatMap(({ turn, originals }) => [turn, ...originals.map(current)])];
  const stored = new Set((await listAll(store, { user, ids: [...new Set(asked)].map(idOf) })).map(({ id }) => id));
  const isStored = (turn: LedgerTurn): boolean => stored.has(idOf(turn));
  const isForgotten = (turn: LedgerTurn): boolean => turn.forgotten || !isStored(current(turn));

  const unstored = pending.filter(({ turn }) => !isStored(turn));
  const wanted = unstored.filter(
    ({ position, originals }) => !originals.some(isForgotten) && !keptOut.has(said[position]!),
  );
  const gone = confirmReplacements(tree, replaced, wanted);
  for (const turn of gone) if (!isStored(turn)) tree.update(turn, { forgotten: true });
  // What a tool returned for words that are left out would bring their subject back.
  const written = new Set(wanted.map(({ turn }) => turn));
  const leftOut = new Set(unstored.filter(({ turn }) => !written.has(turn)).map(({ position }) => position));
  const newResults = noteResults(tree, session, path, results).filter(
    ({ position }) => !leftOut.has(Math.floor(position)),
  );
  if (tree.changes().length === 0) return { added: 0, removed: 0 };
  if (newest) tree.update(newest, { history: undefined });
  tree.update(tree.turns.at(-1)!, { history });

  const shared = { session, at, ...(metadata && { metadata }), ...(expiresAt && { expiresAt }) };
  const put = [
    ...wanted.map(({ turn, position }): PlacedMemory => ({ ...said[position]!, id: idOf(turn), position })),
    ...newResults,
  ]
    .sort((a, b) => a.position - b.position)
    .map(({ id, text, speaker }) => ({ id, text, speaker, ...shared }));
  const remove = gone.filter(isStored).map(idOf);
  await ledger.save({ put, remove });
  return { added: put.length, removed: remove.length };
}
