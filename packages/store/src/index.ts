export { type Driver, loadDriver } from "./sqlite/driver.ts";
export type { SqliteOptions } from "./sqlite/options.ts";
export { openSqliteStore } from "./sqlite/store.ts";
