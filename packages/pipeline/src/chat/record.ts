import { requireFeature, retryingConflicts } from "@agent-memlab/core";
import { embedPending } from "../embed-pending.ts";
import { withKeywordFallback } from "../keyword-fallback.ts";
import { validateInZone } from "../time-zone.ts";
import type { Wiring } from "../wiring.ts";
import { readHistory } from "./history.ts";
import { withLedger } from "./ledger.ts";
import { recordOptions } from "./options.ts";
import { repliesOnForgetting } from "./results.ts";
import { storeTurns } from "./store-turns.ts";
import type { RecordOptions, RecordResult } from "./types.ts";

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
