export { openPostgresStore, type PostgresOptions } from "../packages/store/src/postgres/store.ts";
