import {
  ANALYSER_ID,
  type Conditions,
  type Memory,
  type Ref,
  timeOf,
  type Write,
  type Written,
} from "@agent-memlab/core";
import { embedsAlike, saysTheSame, toMemory } from "../drafts.ts";
import { batchesOf } from "../pace.ts";
import { advanceLedger } from "./ledgers.ts";
import { putPostings } from "./postings.ts";
import { keyOf, tagOf } from "./schema.ts";
import { conditionsSql, Values } from "./scope.ts";
import { type Seat, Seating } from "./seating.ts";
import type { Query } from "./server.ts";
import { type Account, lockAccount, openAccount } from "./transactions.ts";

const BATCH = 500;

type Stored = Seat & { ref: Ref; embedded: boolean; memory: Memory };

/** By id. */
export async function findStored(query: Query, owner: string, ids: readonly string[]): Promise<Map<string, Stored>> {
  const rows = await query<Stored>(
    `SELECT ref, session, position, embedded, memory::json FROM memlab_memories WHERE owner = $1 AND id = ANY ($2)`,
    [owner, ids.map(keyOf)],
  );
  return new Map(rows.map((row) => [row.memory.id, row]));
}

async function save(query: Query, owner: string, changed: readonly Stored[]): Promise<void> {
  const texts = changed.map(({ ref, memory }) => ({ ref, text: memory.text }));
  const lengths = await putPostings(query, owner, texts);
  const rows = changed.map(({ memory, ...placement }, i) => ({
    ...placement,
    owner,
    id: keyOf(memory.id),
    time: timeOf(memory),
    speaker: memory.speaker,
    key: memory.key && keyOf(memory.key),
    pinned: memory.pinned === true,
    tags: Object.entries(memory.metadata ?? {}).map(tagOf),
    length: lengths[i],
    analyser: ANALYSER_ID,
    memory: JSON.stringify(memory),
  }));
  await query(
    `WITH outdated AS (DELETE FROM memlab_vectors WHERE owner = $1 AND ref = ANY ($2))
     INSERT INTO memlab_memories SELECT * FROM json_populate_recordset(NULL::memlab_memories, $3)
     ON CONFLICT (owner, ref) DO UPDATE
     SET (session, position, time, speaker, key, pinned, tags, embedded, length, analyser, memory) = (
       excluded.session, excluded.position, excluded.time, excluded.speaker, excluded.key, excluded.pinned,
       excluded.tags, excluded.embedded, excluded.length, excluded.analyser, excluded.memory)`,
    [owner, changed.filter((row) => !row.embedded).map((row) => row.ref), JSON.stringify(rows)],
  );
}

async function putBatch(query: Query, account: Account, memories: readonly Memory[], written: Written): Promise<void> {
  const ids = memories.map(({ id }) => id);
  const sessions = memories.flatMap(({ session }) => session ?? []);
  const known = await findStored(query, account.owner, ids);
  const seating = await Seating.load(query, account, sessions);
  const changed = new Map<Ref, Stored>();
  for (const memory of memories) {
    const old = known.get(memory.id);
    const outcome = !old ? "added" : saysTheSame(old.memory, memory) ? "unchanged" : "replaced";
    written[outcome]++;
    if (outcome === "unchanged") continue;
    const { session, position } = old && old.memory.session === memory.session ? old : seating.next(memory.session);
    const embedded = old?.embedded === true && embedsAlike(old.memory, memory);
    const stored = { ref: old?.ref ?? ++account.lastRef, session, position, embedded, memory };
    known.set(memory.id, stored);
    changed.set(stored.ref, stored);
  }
  if (changed.size === 0) return;
  await seating.save(query);
  await save(query, account.owner, [...changed.values()]);
}

async function remove(query: Query, owner: string, conditions: Conditions): Promise<number> {
  const values = new Values(owner);
  const [removed] = await query<{ count: number }>(
    `WITH gone AS (DELETE FROM memlab_memories AS m WHERE ${conditionsSql(conditions, values)} RETURNING ref),
          postings AS (DELETE FROM memlab_postings WHERE owner = $1 AND ref = ANY (ARRAY(SELECT ref FROM gone))),
          vectors AS (DELETE FROM memlab_vectors WHERE owner = $1 AND ref = ANY (ARRAY(SELECT ref FROM gone)))
     SELECT count(*)::integer FROM gone`,
    values.list,
  );
  return removed!.count;
}

/** Saves the account. Once a user has no memories, their name and their sessions go too. */
async function settle(query: Query, { owner, lastRef, lastSession }: Account, name: string): Promise<void> {
  await query(
    `WITH account AS (SELECT EXISTS (SELECT FROM memlab_memories WHERE owner = $1) AS used),
          sessions AS (DELETE FROM memlab_sessions WHERE owner = $1 AND NOT (SELECT used FROM account))
     UPDATE memlab_users SET name = (SELECT $2::text FROM account WHERE used), last_ref = $3, last_session = $4
     WHERE owner = $1`,
    [owner, name, lastRef, lastSession],
  );
}

export async function writeMemories(query: Query, user: string, write: Write): Promise<Written> {
  const owner = keyOf(user);
  const account = await openAccount(query, owner);
  if (write.ledger) await advanceLedger(query, owner, keyOf(write.ledger.session), write.ledger);
  if (write.remove?.length) await remove(query, owner, { ids: write.remove });

  const written = { added: 0, replaced: 0, unchanged: 0 };
  const now = new Date().toISOString();
  for (const drafts of batchesOf(write.put, BATCH)) {
    const memories = drafts.map((draft) => toMemory(draft, now));
    await putBatch(query, account, memories, written);
  }
  await settle(query, account, user);
  return written;
}

export async function forgetMemories(query: Query, user: string, conditions: Conditions): Promise<number> {
  const account = await lockAccount(query, keyOf(user));
  if (!account) return 0;
  const count = await remove(query, account.owner, conditions);
  await settle(query, account, user);
  return count;
}
