export { saysTheSame } from "./drafts.ts";
export { inScope } from "./in-scope.ts";
export { boundToSources, keepsFacts, sourcesFirst } from "./sources.ts";
export { type Driver, loadDriver } from "./sqlite/driver.ts";
export type { SqliteOptions } from "./sqlite/options.ts";
export { openSqliteStore } from "./sqlite/store.ts";
