/** Where a store's tables are, and where the pgvector extension is. */
export type Schemas = { tables: string; pgvector: string };

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/**
 * Puts the store's schema before each `memlab_` table, and the extension's in place of the word `pgvector`.
 * A search_path would not do: it leads on to another schema's table where ours is missing, and a pooler does not keep it.
 * A user's words never appear in a statement's text, so none can be rewritten.
 */
export const qualify = (sql: string, { tables, pgvector }: Schemas): string =>
  sql.replace(/\b(?:memlab_\w+|pgvector)\b/g, (name) =>
    name === "pgvector" ? quoted(pgvector) : `${quoted(tables)}.${name}`,
  );
