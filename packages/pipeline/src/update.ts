import { isDeepStrictEqual } from "node:util";
import {
  listAll,
  MemlabError,
  type Memory,
  type NamedDraft,
  requireFeature,
  retryingConflicts,
  type Store,
  supports,
  toDraft,
  validate,
  type Write,
} from "@agent-memlab/core";
import type * as z from "zod";
import { saveMissingLedgers } from "./chat/missing-ledgers.ts";
import { embedPending } from "./embed-pending.ts";
import { withdraw } from "./facts/withdraw.ts";
import { withKeywordFallback } from "./keyword-fallback.ts";
import { patchSchema, type updateOptions } from "./options.ts";
import type { Wiring } from "./wiring.ts";

export const getMemory = async (store: Store, user: string, id: string): Promise<Memory | undefined> =>
  (await listAll(store, { user, ids: [id] }))[0];

function patched(old: Memory, patch: object, timeZone: string | undefined): Memory {
  const given = Object.entries(patch).filter(([, value]) => value !== undefined);
  // `storedAt` stays, because it is the place in time of a memory with no `at`.
  const now = toDraft({ ...old, ...Object.fromEntries(given) }, "patch", timeZone) as Memory;
  return old.sources && now.text !== old.text ? { ...now, corrected: true } : now;
}

/** A store drops the facts of a turn whose expiry changes. The turn says what it did, so they are written again. */
async function factsToKeep(store: Store, user: string, old: Memory, now: Memory): Promise<Write> {
  const isSameSaying = old.text === now.text && old.speaker === now.speaker && old.at === now.at;
  if (!isSameSaying || old.expiresAt === now.expiresAt) return { put: [] };
  const facts = await listAll(store, { user, sources: [old.id] });
  const learnt = await listAll(store, { user, ids: [old.id], learnt: true });
  const unbound = ({ expiresAt, ...fact }: Memory): NamedDraft =>
    expiresAt === old.expiresAt ? fact : { ...fact, expiresAt };
  return { put: facts.map(unbound), expected: facts, learnt: learnt.map(({ id }) => id) };
}

async function replace(store: Store, user: string, old: Memory, now: Memory): Promise<void> {
  if (now.expiresAt) requireFeature(store, "expiry", "expiresAt");
  await saveMissingLedgers(store, user, [old]);
  if (!supports(store, "facts")) return void (await store.write(user, { put: [now] }));

  if (old.sources && (now.text !== old.text || now.key !== old.key)) await withdraw(store, user, [old]);
  const { put, expected = [], learnt } = await factsToKeep(store, user, old, now);
  // Expecting the old version keeps this from undoing a `forget`, or another update, that came between.
  await store.write(user, { put: [now, ...put], expected: [old, ...expected], learnt });
}

export async function update(
  { store, embedder }: Wiring,
  id: string,
  patch: unknown,
  { user, timeZone, keywordFallback, signal }: z.output<typeof updateOptions>,
): Promise<Memory> {
  const changes = validate(patchSchema, patch, "patch");
  signal?.throwIfAborted();
  if (embedder) await store.checkEmbedder(embedder.id);

  const now = await retryingConflicts(async () => {
    const old = await getMemory(store, user, id);
    if (!old)
      throw new MemlabError("NOT_FOUND", `This user has no memory with the id ${JSON.stringify(id)}.`, { field: "id" });
    const now = patched(old, changes, timeZone);
    if (!isDeepStrictEqual(old, now)) await replace(store, user, old, now);
    return now;
  });
  // Forgetting nothing erases at once the bytes that a write has only deleted.
  await store.forget(user, { ids: [] });
  if (embedder) await withKeywordFallback(keywordFallback, embedPending(store, embedder, user, { signal }));
  return (await getMemory(store, user, id)) ?? now;
}
