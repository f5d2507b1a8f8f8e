export type { PostgresOptions } from "../packages/store/src/postgres/options.ts";
export { openPostgresStore } from "../packages/store/src/postgres/store.ts";
