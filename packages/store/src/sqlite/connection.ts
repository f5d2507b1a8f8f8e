import { MemlabError, messageOf } from "@agent-memlab/core";
import Database from "better-sqlite3";
import { getLoadablePath } from "sqlite-vec";
import type { SqliteOptions } from "./options.ts";

function openDriver(path: string): Database.Database {
  try {
    // SQLite waits for a lock by sleeping, which would stall the event loop. We wait between tries instead.
    return new Database(path, { timeout: 0 });
  } catch (cause) {
    if (cause instanceof Database.SqliteError) throw cause;
    const advice = "Run `npm rebuild better-sqlite3`. With a bundler, list agent-memlab among the external packages.";
    const message = `better-sqlite3 did not load (${messageOf(cause).split("\n")[0]}). ${advice}`;
    throw new MemlabError("DEPENDENCY_MISSING", message, { cause });
  }
}

function missingExtension(cause: unknown): MemlabError {
  const message =
    `The sqlite-vec extension did not load (${messageOf(cause).split("\n")[0]}). With a bundler, list agent-memlab ` +
    "among the external packages (`external` in esbuild, `serverExternalPackages` in Next.js), or set " +
    "`extensionPath` in openSqliteStore to the vec0 library.";
  return new MemlabError("DEPENDENCY_MISSING", message, { field: "extensionPath", cause });
}

/** A SQLite connection that prepares each statement once. Values may come singly or in arrays, as the driver allows. */
export class Connection {
  readonly driver: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor({ path, extensionPath }: SqliteOptions) {
    this.driver = openDriver(path);
    try {
      this.driver.loadExtension(extensionPath ?? getLoadablePath());
    } catch (cause) {
      this.driver.close();
      throw missingExtension(cause);
    }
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
