// Statements name their index, because statistics know nothing of a user who has just been imported. The planner takes
// such a user to have one row, so every index that begins with the owner looks as good as the right one, and a look-up
// becomes a scan of the user. Postgres has no hints, but with sorting turned off it takes the index that gives the
// order asked for. `OFFSET 0` keeps a subquery's plan apart from the statement around it.

/** For one transaction. Compiling a plan, or starting workers for it, takes longer than these statements do. */
export const PLANNER_SETTINGS =
  "SET LOCAL enable_sort = off; SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0";

/** Equality as a range. With `=`, the planner would drop the column from `ORDER BY`. */
export const equalsSql = (column: string, value: string): string => `${column} BETWEEN ${value} AND ${value}`;

/** The owner's rows that pass a test, read through the index in which `column` is the first that the test leaves open. */
export const indexScanSql = (table: string, column: string, test = "TRUE"): string =>
  `(SELECT * FROM ${table} WHERE owner = $1 AND ${test} ORDER BY ${column} OFFSET 0)`;

export const lookupSql = (table: string, column: string, value: string): string =>
  indexScanSql(table, column, equalsSql(column, value));

/** The owner's memories with any value of an array, which must hold none twice. */
export const lookupEachSql = (column: string, array: string): string =>
  `(SELECT found.* FROM unnest(${array}) AS sought (value),
    LATERAL ${lookupSql("memlab_memories", column, "sought.value")} AS found)`;

/**
 * For a DELETE, which has no order by which to name an index. The planner cannot see into a subquery, so it takes the
 * owner for one of average size, and not for one whom it has never met.
 */
export const IS_OWNED = "owner = (SELECT $1::uuid)";
