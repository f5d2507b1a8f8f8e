import { MemlabError } from "@agent-memlab/core";
import { tooNew } from "../errors.ts";

/**
 * Step n takes the tables from format n to n + 1. A step that stores have taken never changes: add another.
 * Every unique key begins with the owner, so each table can be partitioned or sharded by it.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE EXTENSION IF NOT EXISTS vector;

   CREATE TABLE memlab_settings (
     format integer PRIMARY KEY,
     analyser text NOT NULL,
     embedder text,
     dimensions integer,
     reindexing boolean NOT NULL DEFAULT false
   );
   INSERT INTO memlab_settings (format, analyser) VALUES (0, '');

   CREATE TABLE memlab_users (
     owner uuid PRIMARY KEY,
     name text,
     last_ref integer NOT NULL DEFAULT 0,
     last_session integer NOT NULL DEFAULT 0
   );

   CREATE TABLE memlab_sessions (
     owner uuid,
     name uuid,
     session integer NOT NULL,
     last_position integer NOT NULL,
     PRIMARY KEY (owner, name)
   );

   CREATE TABLE memlab_ledgers (
     owner uuid,
     session uuid,
     version integer NOT NULL,
     value text NOT NULL,
     PRIMARY KEY (owner, session)
   );

   CREATE TABLE memlab_memories (
     owner uuid,
     ref integer,
     id uuid NOT NULL,
     session integer NOT NULL,
     position integer NOT NULL,
     time double precision NOT NULL,
     speaker text COLLATE "C",
     key uuid,
     pinned boolean NOT NULL,
     tags uuid[] NOT NULL,
     embedded boolean NOT NULL,
     length integer NOT NULL DEFAULT 0,
     analyser text NOT NULL DEFAULT '',
     memory text NOT NULL, -- JSON, in which NUL is spelled out
     PRIMARY KEY (owner, ref),
     UNIQUE (owner, id)
   );
   CREATE INDEX ON memlab_memories (owner, session, position);
   CREATE INDEX ON memlab_memories (owner, time, ref);
   CREATE INDEX ON memlab_memories (owner, speaker, time, ref) WHERE speaker IS NOT NULL;
   CREATE INDEX ON memlab_memories (owner, key, time, ref) WHERE key IS NOT NULL;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE pinned;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE NOT embedded;

   CREATE TABLE memlab_postings (
     owner uuid,
     term text COLLATE "C",
     ref integer,
     count integer NOT NULL,
     PRIMARY KEY (owner, term, ref)
   );
   CREATE INDEX ON memlab_postings (owner, ref);

   CREATE TABLE memlab_vectors (
     owner uuid,
     ref integer,
     passage integer,
     vector vector NOT NULL,
     PRIMARY KEY (owner, ref, passage)
   );`,

  "-- A ledger's value has a new shape, which a reader of format 1 would misread. Old values are upgraded when read.",

  `ALTER TABLE memlab_memories
     ADD expires double precision,
     ADD sources uuid[],
     ADD learnt boolean NOT NULL DEFAULT false;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE cardinality(sources) > 0;
   CREATE INDEX ON memlab_memories (owner, ref) WHERE NOT learnt;
   CREATE INDEX ON memlab_memories (expires) WHERE expires IS NOT NULL;`,
];

export const FORMAT = MIGRATIONS.length;

/** The first format with the columns for facts and expiry. */
export const FACTS_FORMAT = 3;

export function requireFactsFormat(format: number, wantedBy: string): void {
  if (format >= FACTS_FORMAT) return;
  const message =
    `${wantedBy} needs columns that the Postgres tables lack, and this role may not add them. ` +
    "Open the store once as the tables' owner, with CREATE on their schema, and try again.";
  throw new MemlabError("STORE_UNSUPPORTED", message);
}

/**
 * The condition of the index of facts, which a statement must repeat to use it. `IS NOT NULL` would not do: without
 * statistics the planner takes that to hold for nearly every row, and reads all of the user's memories instead.
 */
export const IS_FACT = "cardinality(sources) > 0";

export type StoreSettings = {
  format: number;
  analyser: string;
  embedder: string | null;
  dimensions: number | null;
  reindexing: boolean;
};

export const SELECT_SETTINGS = "SELECT * FROM memlab_settings";

export function checkFormat(settings: StoreSettings): StoreSettings {
  if (settings.format > FORMAT) throw tooNew("The Postgres store", settings.format, FORMAT);
  return settings;
}
