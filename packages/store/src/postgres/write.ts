import { ANALYSER_ID, type Memory, type Ref, timeOf, type Write, type Written } from "@agent-memlab/core";
import { checkUnchanged, count, embedsAlike, expiryOf, hasExpired, saysTheSame, toMemory } from "../drafts.ts";
import { batchesOf } from "../pace.ts";
import { boundToSources, keepsFacts, sourcesFirst } from "../sources.ts";
import { findAll, findStored, type Stored } from "./find.ts";
import { remove, settle } from "./forget.ts";
import { keyOf, tagsOf } from "./keys.ts";
import { advanceLedger } from "./ledgers.ts";
import { IS_OWNED } from "./lookups.ts";
import { addPostings } from "./postings.ts";
import { FACTS_FORMAT, requireFactsFormat } from "./schema.ts";
import type { Query } from "./server.ts";
import { SessionPositions } from "./session-positions.ts";
import { type Account, openAccount } from "./transactions.ts";

const BATCH = 500;

const COLUMNS = "session position time speaker key pinned tags embedded length analyser memory".split(" ");

async function save(query: Query, owner: string, changed: readonly Stored[], format: number): Promise<void> {
  const columns = format < FACTS_FORMAT ? COLUMNS : [...COLUMNS, "expires", "sources", "learnt"];
  const texts = changed.map(({ ref, memory }) => ({ ref, text: memory.text }));
  const lengths = await addPostings(query, owner, texts);
  const rows = changed.map(({ memory, ...placement }, i) => ({
    ...placement,
    owner,
    id: keyOf(memory.id),
    time: timeOf(memory),
    speaker: memory.speaker,
    key: memory.key && keyOf(memory.key),
    pinned: memory.pinned === true,
    tags: tagsOf(memory.metadata),
    expires: expiryOf(memory),
    sources: memory.sources?.map(({ id }) => keyOf(id)),
    length: lengths[i],
    analyser: ANALYSER_ID,
    memory: JSON.stringify(memory),
  }));
  await query(
    `INSERT INTO memlab_memories SELECT * FROM json_populate_recordset(NULL::memlab_memories, $1)
     ON CONFLICT (owner, ref) DO UPDATE SET ${columns.map((name) => `${name} = excluded.${name}`).join()}`,
    [JSON.stringify(rows)],
  );
}

/** The postings of memories that are being replaced, and the vectors that no longer suit them. */
async function removeOutdated(query: Query, owner: string, replaced: readonly Stored[]): Promise<void> {
  await query(
    `WITH postings AS (DELETE FROM memlab_postings WHERE ${IS_OWNED} AND ref = ANY ($2))
     DELETE FROM memlab_vectors WHERE ${IS_OWNED} AND ref = ANY ($3)`,
    [owner, replaced.map(({ ref }) => ref), replaced.filter(({ embedded }) => !embedded).map(({ ref }) => ref)],
  );
}

/** By id, once the expired ones have been deleted, so that a write need not tell them from the rest. */
async function findUnexpired(
  query: Query,
  owner: string,
  ids: readonly string[],
  format: number,
): Promise<Map<string, Stored>> {
  const found = await findStored(query, owner, ids, format);
  const now = Date.now();
  const expired = [...found.keys()].filter((id) => hasExpired(found.get(id)!.memory, now));
  if (expired.length > 0) await remove(query, owner, { ids: expired }, format);
  for (const id of expired) found.delete(id);
  return found;
}

const cites = ({ sources = [] }: Memory, id: string): boolean => sources.some((source) => source.id === id);

/** The batch's memories as they are stored, with their sources and the facts of any that will be replaced. */
async function loadBatch(
  query: Query,
  owner: string,
  memories: readonly Memory[],
  format: number,
): Promise<Map<string, Stored>> {
  const ids = memories.flatMap(({ id, sources = [] }) => [id, ...sources.map((source) => source.id)]);
  const known = await findUnexpired(query, owner, ids, format);
  if (format < FACTS_FORMAT) return known;
  const replaced = memories.filter((it) => known.has(it.id) && !keepsFacts(known.get(it.id)!.memory, it));
  const facts =
    replaced.length > 0 ? await findAll(query, owner, { sources: replaced.map(({ id }) => id) }, format) : [];
  for (const fact of facts) known.set(fact.memory.id, fact);
  return known;
}

/** Plays the writes out on what was loaded, in order, and then saves the difference. */
async function putBatch(
  query: Query,
  account: Account,
  memories: readonly Memory[],
  written: Written,
  format: number,
): Promise<void> {
  const known = await loadBatch(query, account.owner, memories, format);
  const firstNewRef = account.lastRef + 1;
  const sessions = memories.flatMap(({ session }) => session ?? []);
  const positions = await SessionPositions.load(query, account, sessions);
  const changed = new Map<Ref, Stored>();
  const unsourced: string[] = [];
  for (const given of memories) {
    const memory = boundToSources(given, (id) => known.get(id)?.memory);
    const old = known.get(given.id);
    const isUnchanged = memory && old && saysTheSame(old.memory, memory);
    count(written, !memory ? "unsourced" : !old ? "added" : isUnchanged ? "unchanged" : "replaced");
    if (!memory || isUnchanged) continue;

    const keeps = !old || keepsFacts(old.memory, memory);
    for (const fact of keeps ? [] : [...known.values()].filter((it) => cites(it.memory, memory.id))) {
      known.delete(fact.memory.id);
      changed.delete(fact.ref);
      unsourced.push(fact.memory.id);
    }
    const { session, position } = old && old.memory.session === memory.session ? old : positions.next(memory.session);
    const embedded = old?.embedded === true && embedsAlike(old.memory, memory);
    const learnt = old?.learnt === true && keeps;
    const stored = { ref: old?.ref ?? ++account.lastRef, session, position, embedded, learnt, memory };
    known.set(memory.id, stored);
    changed.set(stored.ref, stored);
  }
  if (changed.size === 0) return;
  if (unsourced.length > 0) await remove(query, account.owner, { ids: unsourced }, format);
  await positions.save(query);
  const replaced = [...changed.values()].filter(({ ref }) => ref < firstNewRef);
  if (replaced.length > 0) await removeOutdated(query, account.owner, replaced);
  await save(query, account.owner, [...changed.values()], format);
}

export async function writeMemories(query: Query, user: string, write: Write, format: number): Promise<Written> {
  const owner = keyOf(user);
  const account = await openAccount(query, owner);
  // After the first change, so that a connection which may only read is told that instead.
  if (write.put.some(({ expiresAt }) => expiresAt)) requireFactsFormat(format, "expiresAt");
  if (write.put.some(({ sources }) => sources)) requireFactsFormat(format, "sources");
  if (write.learnt?.length) requireFactsFormat(format, "learnt");
  if (write.ledger) await advanceLedger(query, owner, keyOf(write.ledger.session), write.ledger);
  if (write.expected?.length) {
    const ids = write.expected.map(({ id }) => id);
    const stored = await findUnexpired(query, owner, ids, format);
    for (const memory of write.expected) checkUnchanged(memory, stored.get(memory.id)?.memory);
  }
  if (write.remove?.length) await remove(query, owner, { ids: write.remove }, format);

  const written = { added: 0, replaced: 0, unchanged: 0 };
  const now = new Date().toISOString();
  for (const drafts of batchesOf(sourcesFirst(write.put), BATCH)) {
    const memories = drafts.map((draft) => toMemory(draft, now));
    await putBatch(query, account, memories, written, format);
  }
  if (write.learnt?.length) {
    const sql = "UPDATE memlab_memories SET learnt = true WHERE owner = $1 AND id = ANY ($2) AND NOT learnt";
    await query(sql, [owner, write.learnt.map(keyOf)]);
  }
  await settle(query, account, user);
  return written;
}
