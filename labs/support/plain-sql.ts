// The usual first store: one table for everyone, with SQLite's own keyword index beside it.
import Database from "better-sqlite3";

export function openPlainSql(path: string): Database.Database {
  return new Database(path).exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA secure_delete = OFF; -- SQLite's default, which some builds change.
    CREATE TABLE memories (user TEXT, text TEXT, deleted INTEGER DEFAULT 0);
    CREATE VIRTUAL TABLE keywords USING fts5(text, content = memories);
    CREATE TRIGGER adding AFTER INSERT ON memories BEGIN
      INSERT INTO keywords (rowid, text) VALUES (new.rowid, new.text);
    END;
    CREATE TRIGGER deleting AFTER DELETE ON memories BEGIN
      INSERT INTO keywords (keywords, rowid, text) VALUES ('delete', old.rowid, old.text);
    END;
  `);
}

export function insert(db: Database.Database, user: string, memories: readonly { text: string }[]): void {
  const statement = db.prepare("INSERT INTO memories (user, text) VALUES (?, ?)");
  db.transaction(() => {
    for (const { text } of memories) statement.run(user, text);
  })();
}

type Row = { user: string; text: string; score: number };

/** Everyone's memories that have the word, best first by BM25. */
export const search = (db: Database.Database, word: string): Row[] =>
  db
    .prepare<[string], Row>(
      `SELECT user, memories.text, -bm25(keywords) AS score FROM keywords JOIN memories ON memories.rowid = keywords.rowid
       WHERE keywords MATCH ? AND NOT deleted ORDER BY score DESC, memories.rowid`,
    )
    .all(word);
