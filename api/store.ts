export type { Store } from "@agent-memlab/core";
export { openSqliteStore, type SqliteOptions } from "@agent-memlab/store";
