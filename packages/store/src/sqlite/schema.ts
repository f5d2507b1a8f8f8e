import { tooNew } from "../errors.ts";
import type { Connection } from "./connection.ts";
import { fileError } from "./errors.ts";

/** "MLAB", in the file's header. */
const APPLICATION_ID = 0x4d4c4142;

/**
 * Step n takes a file from format n to n + 1. A step that files have taken never changes: add another.
 * Only the vault holds anything that a user wrote. Every other table holds numbers and fingerprints.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE settings (
     analyser TEXT NOT NULL,
     embedder TEXT,
     dimensions INTEGER,
     reindexing INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   INSERT INTO settings (analyser) VALUES ('');

   CREATE TABLE vault (cell INTEGER PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE free_cells (size INTEGER, cell INTEGER, PRIMARY KEY (size, cell)) STRICT, WITHOUT ROWID;

   CREATE TABLE users (
     user INTEGER PRIMARY KEY,
     fingerprint BLOB NOT NULL UNIQUE,
     name_cell INTEGER,
     last_ref INTEGER NOT NULL DEFAULT 0,
     last_session INTEGER NOT NULL DEFAULT 0,
     unembedded INTEGER NOT NULL DEFAULT 0,
     revision INTEGER NOT NULL DEFAULT 0, -- counts changes to the user's memories
     epoch INTEGER NOT NULL DEFAULT 0     -- rises when a cache cannot catch up, and must start again
   ) STRICT;

   CREATE TABLE sessions (
     user INTEGER,
     fingerprint BLOB,
     session INTEGER NOT NULL,
     last_position INTEGER NOT NULL,
     PRIMARY KEY (user, fingerprint)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE ledgers (
     user INTEGER,
     fingerprint BLOB,
     version INTEGER NOT NULL,
     value TEXT NOT NULL,
     PRIMARY KEY (user, fingerprint)
   ) STRICT;

   -- A forgotten memory leaves a row with no fingerprint and no cells, from which other processes learn of it.
   CREATE TABLE memories (
     user INTEGER,
     ref INTEGER,
     fingerprint BLOB,
     session INTEGER NOT NULL,
     position INTEGER NOT NULL,
     version INTEGER NOT NULL,  -- the user's revision when the memory was last written
     revision INTEGER NOT NULL, -- the same, or later when its vectors came or it was forgotten
     memory_cell INTEGER,
     terms_cell INTEGER,
     vectors_cell INTEGER,
     passages INTEGER NOT NULL,
     PRIMARY KEY (user, ref)
   ) STRICT, WITHOUT ROWID;
   CREATE UNIQUE INDEX memories_by_id ON memories (user, fingerprint) WHERE fingerprint IS NOT NULL;
   CREATE INDEX memories_by_revision ON memories (user, revision);
   CREATE INDEX memories_unembedded ON memories (user, ref) WHERE memory_cell IS NOT NULL AND vectors_cell IS NULL;`,

  "-- A ledger's value has a new shape, which a reader of format 1 would misread. Old values are upgraded when read.",

  `ALTER TABLE memories ADD COLUMN expires INTEGER;
   ALTER TABLE memories ADD COLUMN learnt INTEGER;
   CREATE INDEX memories_by_expiry ON memories (expires) WHERE expires IS NOT NULL;

   CREATE TABLE citations (
     user INTEGER,
     source INTEGER,
     fact INTEGER,
     PRIMARY KEY (user, source, fact)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX citations_by_fact ON citations (user, fact);`,

  `-- The search index of a user's refs, from the segment before up to last_ref. It has no cells while it is out of date.
   CREATE TABLE segments (
     user INTEGER,
     last_ref INTEGER,
     revision INTEGER NOT NULL, -- the user's, when it was built
     analyser TEXT,
     rows_cell INTEGER,
     terms_cell INTEGER,
     vectors_cell INTEGER,
     PRIMARY KEY (user, last_ref)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX segments_erased ON segments (user, last_ref) WHERE rows_cell IS NULL;
   ALTER TABLE users ADD COLUMN tail_weight INTEGER NOT NULL DEFAULT 0;

   -- The segments are built after this transaction, as they are for a new analyser.
   UPDATE settings SET analyser = '';`,
];

/** The file's format, which is 0 when it is empty. Throws unless this release may write to it. */
export function formatOf(db: Connection, migrations = MIGRATIONS): number {
  const format = db.value<number>("PRAGMA user_version")!;
  const owner = db.value<number>("PRAGMA application_id");
  if (owner === APPLICATION_ID) {
    if (format > migrations.length) throw tooNew(db.driver.name, format, migrations.length);
    return format;
  }
  if (owner === 0 && format === 0 && !db.value("SELECT 1 FROM sqlite_schema")) return 0;
  throw fileError("STORE_FOREIGN", db.driver.name);
}

/** A newer release may have migrated the file since it was opened. */
export function checkStillOurs(db: Connection): void {
  if (db.value("PRAGMA user_version") !== MIGRATIONS.length) formatOf(db);
}

/** Call it under the write lock, so that of several processes only the first finds anything to do. */
export function migrate(db: Connection, migrations = MIGRATIONS): void {
  for (const step of migrations.slice(formatOf(db, migrations))) db.driver.exec(step);
  db.driver.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
}
