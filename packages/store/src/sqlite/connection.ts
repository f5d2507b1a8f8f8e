import type Database from "better-sqlite3";
import type { Driver } from "./driver.ts";

/** A SQLite connection that prepares each statement once. Values may come singly or in arrays, as the driver allows. */
export class Connection {
  readonly driver: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(driver: Driver, path: string) {
    // SQLite waits for a lock by sleeping, which would stall the event loop. We wait between tries instead.
    this.driver = new driver(path, { timeout: 0 });
  }

  run(sql: string, ...values: unknown[]): Database.RunResult {
    return this.#prepared(sql).run(...values);
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** Rows as arrays, which the driver makes about twice as fast as objects. */
  tuples<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepared(sql)
      .raw()
      .all(...values) as Row[];
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.#prepared(sql)
      .pluck()
      .all(...values) as Value[];
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...values: unknown[]): Value | undefined {
    return this.#prepared(sql)
      .pluck()
      .get(...values) as Value | undefined;
  }

  #prepared(sql: string): Database.Statement {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.driver.prepare(sql));
    return this.#statements.get(sql)!;
  }
}
