import {
  type Draft,
  draftNamer,
  type ExportedLedger,
  importLedgers,
  listAll,
  MemlabError,
  type NamedDraft,
  renameRestatements,
  requireFeature,
  type Store,
  takeLedgers,
  toDraft,
} from "@agent-memlab/core";
import type * as z from "zod";
import { embedPending } from "./embed-pending.ts";
import { withKeywordFallback } from "./keyword-fallback.ts";
import type { addOptions } from "./options.ts";
import { pacedMap } from "./paced-map.ts";
import type { Wiring } from "./wiring.ts";

/** A store leaves out a fact that it cannot trace to its sources. The caller must hear of that before anything is stored. */
async function checkSources(store: Store, user: string, put: readonly NamedDraft[]): Promise<void> {
  const cited = put.flatMap(({ sources = [] }) => sources.map(({ id }) => id));
  if (cited.length === 0) return;
  requireFeature(store, "facts", "sources");
  const known = new Map<string, Draft>(
    [...(await listAll(store, { user, ids: cited })), ...put].map((it) => [it.id, it]),
  );
  for (const [index, { sources = [] }] of put.entries()) {
    const lost = sources.find(({ id, quote }) => !known.get(id)?.text.includes(quote) || known.get(id)!.sources);
    if (!lost) continue;
    const field = `memories[${index}].sources`;
    const message = `${field} cites ${JSON.stringify(lost.id)}, which is not stored, lacks the quote, or is a fact itself.`;
    throw new MemlabError("INVALID_INPUT", message, { field });
  }
}

/** Validates and stores memories, all or none, and returns their ids. They may be the lines of an export. */
async function storeMemories(
  { store, trace }: Wiring,
  user: string,
  memories: unknown,
  timeZone?: string,
): Promise<string[]> {
  const carried: ExportedLedger[][] = [];
  const read = await pacedMap(Array.isArray(memories) ? memories : [memories], (given, index) => {
    const name = Array.isArray(memories) ? `memories[${index}]` : "memory";
    const line = takeLedgers(given, name);
    if (line) carried.push(line.ledgers);
    return line && !line.memory ? [] : toDraft(line?.memory ?? given, name, timeZone);
  });
  const drafts = read.flat();
  const put = await pacedMap(drafts, draftNamer());
  if (put.some(({ expiresAt }) => expiresAt)) requireFeature(store, "expiry", "expiresAt");
  await checkSources(store, user, put);
  await renameRestatements(store, user, drafts, put);
  if (put.length > 0) trace.count(await store.write(user, { put }));
  await importLedgers(store, user, carried.flat());
  return put.map((memory) => memory.id);
}

export async function add(wiring: Wiring, memories: unknown, options: z.output<typeof addOptions>): Promise<string[]> {
  const { store, embedder, trace } = wiring;
  const { user, timeZone, keywordFallback, ...progress } = options;
  progress.signal?.throwIfAborted();
  if (embedder) await store.checkEmbedder(embedder.id);
  const ids = await storeMemories(wiring, user, memories, timeZone);
  trace.endStep("store");
  if (embedder) await withKeywordFallback(keywordFallback, embedPending(store, embedder, user, progress));
  trace.endStep("embed");
  return ids;
}
