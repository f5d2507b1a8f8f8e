import {
  digest,
  type LedgerTurn,
  listAll,
  retryingConflicts,
  type Store,
  serialiseLedger,
  validate,
} from "@agent-memlab/core";
import { embedPending } from "../embed-pending.ts";
import { withKeywordFallback } from "../keyword-fallback.ts";
import type { Wiring } from "../wiring.ts";
import { align } from "./alignment/align.ts";
import { latestVersion, originalsFinder } from "./alignment/forgotten.ts";
import { type Chat, memoryIds, readLedger } from "./ledger.ts";
import { recordOptions } from "./options.ts";
import { type Turn, turnsOf } from "./turns.ts";
import type { RecordOptions, RecordResult } from "./types.ts";

async function storeTurns(store: Store, { user, session }: Chat, said: readonly Turn[]): Promise<RecordResult> {
  const { tree, version } = await readLedger(store, { user, session });
  const history = digest(JSON.stringify(said.map(({ marks, name, id }) => [marks[0], name, id])));
  const newest = tree.turns.at(-1);
  if (newest?.history === history) return { added: 0, removed: 0 };

  const before = serialiseLedger(tree.turns);
  const alignment = align(tree, said);
  const { path, added, replaced } = alignment;
  const originalsAt = originalsFinder(tree, alignment);
  // A replaced turn that the history holds again was not replaced after all.
  const missing = path.flatMap((turn, position) =>
    added.has(turn) || turn.replacedBy ? [{ turn, said: said[position]!, originals: originalsAt(position) }] : [],
  );

  const idOf = memoryIds(session);
  const current = (turn: LedgerTurn): LedgerTurn => (replaced.has(turn) ? turn : latestVersion(tree, turn));
  const asked = [...replaced, ...missing.flatMap(({ turn, originals }) => [turn, ...originals.map(current)])];
  const stored = new Set((await listAll(store, { user, ids: [...new Set(asked)].map(idOf) })).map(({ id }) => id));
  const isStored = (turn: LedgerTurn): boolean => stored.has(idOf(turn));
  const isForgotten = (turn: LedgerTurn): boolean => turn.forgotten || !isStored(current(turn));

  const wanted = missing.filter(({ turn, originals }) => !isStored(turn) && !originals.some(isForgotten));
  const written = new Set(wanted.map(({ turn }) => turn.key));
  // Words that are kept out take no turn's place.
  for (const turn of replaced) if (!written.has(turn.replacedBy!)) turn.replacedBy = undefined;
  for (const { turn } of wanted) turn.replacedBy = undefined;
  const gone = [...replaced].filter((turn) => turn.replacedBy);
  for (const turn of gone) if (!isStored(turn)) turn.forgotten = true;
  if (serialiseLedger(tree.turns) === before) return { added: 0, removed: 0 };
  if (newest) newest.history = undefined;
  tree.turns.at(-1)!.history = history;

  const at = new Date().toISOString();
  const put = wanted.map(({ turn, said: { text, speaker } }) => ({ id: idOf(turn), text, speaker, session, at }));
  const remove = gone.filter(isStored).map(idOf);
  const ledger = { session, version: version + 1, value: serialiseLedger(tree.turns) };
  await store.write(user, { put, remove, ledger });
  return { added: put.length, removed: remove.length };
}

/** Stores the turns of a chat that are new, and removes any that one of them is shown to replace. */
export async function record(
  wiring: Wiring,
  messages: readonly object[],
  options: RecordOptions,
): Promise<RecordResult> {
  const { store, embedder, redact } = wiring;
  const { user, session, format, keywordFallback, signal } = validate(recordOptions, options, "options");
  const said = turnsOf(messages, format, redact);
  signal?.throwIfAborted();
  if (embedder) await store.checkEmbedder(embedder.id);

  const result = await retryingConflicts(() => storeTurns(store, { user, session }, said));
  if (!embedder) return result;
  const [, failure] = await withKeywordFallback(keywordFallback, embedPending(store, embedder, user, { signal }));
  return { ...result, ...failure };
}
