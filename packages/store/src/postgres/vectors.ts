import type { Embedded, Memory, Ref } from "@agent-memlab/core";
import { embedsAlike } from "../drafts.ts";
import { otherDimensions, otherEmbedder } from "../errors.ts";
import { batchesOf } from "../pace.ts";
import { findStored } from "./find.ts";
import { keyOf } from "./keys.ts";
import { lookupEachSql } from "./lookups.ts";
import { SELECT_SETTINGS, type StoreSettings } from "./schema.ts";
import { unexpiredSql, Values } from "./scope.ts";
import type { Query } from "./server.ts";
import { lockAccount, NEW_VERSION } from "./transactions.ts";

const BATCH = 100;

export const toLiteral = (vector: Float32Array): string => `[${vector.join()}]`;

/** A store whose vectors have all been forgotten is free to take another embedder's. */
export async function checkEmbedder(query: Query, settings: StoreSettings, embedder: string): Promise<void> {
  if (settings.embedder === null || settings.embedder === embedder) return;
  const isCommitted = settings.reindexing || (await query("SELECT FROM memlab_vectors LIMIT 1")).length > 0;
  if (isCommitted) throw otherEmbedder(settings.embedder, embedder);
}

export function checkDimensions(stored: number | null, vectors: readonly Float32Array[]): void {
  for (const { length } of vectors) if (stored !== null && length !== stored) throw otherDimensions(stored, length);
}

export async function unembedded(
  query: Query,
  user: string,
  limit: number,
  format: number,
): Promise<{ memories: Memory[]; total: number }> {
  const values = new Values(keyOf(user));
  const unexpired = unexpiredSql(values, { format, now: Date.now() });
  const waiting = `FROM memlab_memories WHERE owner = $1 AND NOT embedded AND ${unexpired}`;
  const [found] = await query<{ memories: Memory[]; total: number }>(
    `SELECT to_json(ARRAY(SELECT memory ${waiting} ORDER BY ref LIMIT ${values.add(limit)})::json[]) AS memories,
            (SELECT count(*)::integer ${waiting}) AS total`,
    values.list,
  );
  return found!;
}

/** Holds the settings until the commit, so that no other embedder can take over in between. */
async function claim(query: Query, seen: StoreSettings, embedder: string, dimensions: number): Promise<void> {
  const isOurs = (settings: StoreSettings): boolean =>
    settings.embedder === embedder && settings.dimensions === dimensions;
  const settings = (await query<StoreSettings>(`${SELECT_SETTINGS} FOR ${isOurs(seen) ? "SHARE" : "UPDATE"}`))[0]!;
  if (isOurs(settings)) return;
  await checkEmbedder(query, settings, embedder);
  if (settings.embedder === embedder && settings.dimensions !== null) {
    throw otherDimensions(settings.dimensions, dimensions);
  }
  await query("UPDATE memlab_settings SET embedder = $1, dimensions = $2", [embedder, dimensions]);
}

async function putBatch(query: Query, owner: string, batch: readonly Embedded[], format: number): Promise<void> {
  const ids = batch.map(({ memory }) => memory.id);
  const known = await findStored(query, owner, ids, format);
  const landed: Ref[] = [];
  const rows = batch.flatMap(({ memory, vectors }) => {
    const stored = known.get(memory.id);
    if (!stored || stored.embedded || !embedsAlike(stored.memory, memory)) return [];
    stored.embedded = true;
    landed.push(stored.ref);
    return vectors.map((vector, passage) => ({ ref: stored.ref, passage, vector: toLiteral(vector) }));
  });
  // An UPDATE cannot be told which index to use, and an upsert always finds its row by the key.
  await query(
    `WITH marked AS (
       INSERT INTO memlab_memories ${lookupEachSql("ref", "$2::integer[]")}
       ON CONFLICT (owner, ref) DO UPDATE SET embedded = true)
     INSERT INTO memlab_vectors
     SELECT $1, * FROM json_to_recordset($3) AS (ref integer, passage integer, vector pgvector.vector)`,
    [owner, landed, JSON.stringify(rows)],
  );
}

export async function putVectors(
  query: Query,
  settings: StoreSettings,
  { user, embedder, embedded }: { user: string; embedder: string; embedded: readonly Embedded[] },
): Promise<void> {
  const [dimensions, other] = new Set(embedded.flatMap(({ vectors }) => vectors.map(({ length }) => length)));
  if (dimensions === undefined) await checkEmbedder(query, settings, embedder);
  else if (other !== undefined) throw otherDimensions(dimensions, other);
  else await claim(query, settings, embedder, dimensions);

  const owner = keyOf(user);
  await lockAccount(query, owner);
  for (const batch of batchesOf(embedded, BATCH)) await putBatch(query, owner, batch, settings.format);
}

/** Drops every vector, unless those that are there come from an unfinished run with this same embedder. */
export async function beginReindex(query: Query, embedder: string): Promise<void> {
  const [settings] = await query<StoreSettings>(`${SELECT_SETTINGS} FOR UPDATE`);
  if (settings!.reindexing && settings!.embedder === embedder) return;
  // Writers wait, so that none can save a memory as embedded while its vectors are being dropped. Readers go on.
  await query(`LOCK TABLE memlab_users IN EXCLUSIVE MODE;
    UPDATE memlab_users SET ${NEW_VERSION};
    DELETE FROM memlab_vectors;
    UPDATE memlab_memories SET embedded = false WHERE embedded`);
  await query("UPDATE memlab_settings SET embedder = $1, dimensions = NULL, reindexing = true", [embedder]);
}
